import type { InputOf, OutputOf } from '#contracts/core/endpoint.ts'
import type { DeviceChanges } from '#contracts/devices.ts'
import { fleetApi } from '#contracts/fleet.ts'
import { SYSTEM } from '#platform/database/work.ts'
import type { Platform } from '#platform/platform.ts'
import { isSettled, readStandings, type Standing } from '../standing.ts'
import { simulateDevice } from './device-commands.ts'
import { simulateRead } from './door-commands.ts'
import { type Caller, readUntil } from './waiting.ts'

type Read = typeof fleetApi.simulateRead

function nobodyIn(platform: Platform, clientId: string): Caller {
  return { platform, actor: SYSTEM, transaction: (run) => platform.transactions.asSystem(clientId, run) }
}

/** Does what simulate-read does, on nobody's behalf. */
export function presentAtDoor(
  platform: Platform,
  clientId: string,
  read: InputOf<Read>,
): Promise<OutputOf<Read>> {
  return simulateRead(nobodyIn(platform, clientId), fleetApi.simulateRead.input.parse(read))
}

/** Gives a virtual device a fault, on nobody's behalf. */
export function afflictDevice(
  platform: Platform,
  clientId: string,
  changes: DeviceChanges & { deviceId: string },
): Promise<void> {
  return simulateDevice(nobodyIn(platform, clientId), changes)
}

/** Waits until each of the client's controllers that can be reached has confirmed every change. */
export async function waitUntilInStep(platform: Platform, clientId: string, limitMs = 60_000): Promise<void> {
  const read = (): Promise<Standing[]> =>
    platform.transactions.asSystem(clientId, async (work) => readStandings(work))
  const standings = await readUntil(read, (all) => all.every(isSettled), limitMs)
  const behind = standings.find((standing) => !isSettled(standing))
  if (behind) throw new Error(`${behind.name} was not in step after ${limitMs} ms`)
}
