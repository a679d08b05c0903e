import type { Action, Outcome } from '#contracts/agent.ts'
import type { OutputOf, ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { fleetApi } from '#contracts/fleet.ts'
import { covers } from '#domain/access/lockdown.ts'
import { presentedProblem } from '#domain/events/presented.ts'
import { loadLockdownsInForce } from '#modules/access/index.ts'
import { findEventOfCommand } from '#modules/events/index.ts'
import { conflict, forbidden, Invalid } from '#platform/errors.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { findRow } from '#platform/records/references.ts'
import { door } from '#schema/hardware.ts'
import { isSettled, readStanding, type Standing } from '../standing.ts'
import { issueCommand } from './commands.ts'
import { type Caller, readUntil, runCommand } from './waiting.ts'

const STARTING_MS = 3000
const SETTLING_MS = 10_000

type DoorRow = typeof door.$inferSelect
type Read = typeof fleetApi.simulateRead

export async function unlockDoor(caller: WaitingContext, { doorId }: { doorId: string }): Promise<void> {
  const row = await caller.transaction(async (work) => {
    const found = await findRow(work, door, doorId)
    if (work.actor.permissions.has('DOOR_LOCKDOWN')) return found
    if ((await loadLockdownsInForce(work)).some((it) => covers(it, found)))
      throw forbidden(`${found.name} is locked down. You need the DOOR_LOCKDOWN permission to unlock it`)
    return found
  })
  const standing = await awaitStanding(caller, row, hasStarted, STARTING_MS)
  if (!standing.online || standing.linkCut) throw conflict(`${row.name} is offline, so it was not unlocked`)
  await send(caller, row, standing, { kind: 'unlock', doorId }, 'unlock')
}

/** Pending changes reach the door first, so that a script can activate a fob and read it straight away. */
export async function simulateRead(
  caller: Caller,
  { doorId, ...presented }: ParsedInputOf<Read>,
): Promise<OutputOf<Read>> {
  const row = await caller.transaction((work) => findRow(work, door, doorId))
  const problem = presentedProblem(presented, row)
  if (problem) throw new Invalid([problem])

  const standing = await awaitStanding(caller, row, isSettled, SETTLING_MS)
  const action: Action = { kind: 'present', doorId, presented }
  const { commandId, outcome } = await send(caller, row, standing, action, 'simulate-read')
  const event = await caller.transaction((work) => findEventOfCommand(work, commandId))
  const reason = event?.reason ?? outcome.reason ?? 'unknown-credential'
  return {
    granted: reason === 'granted',
    reason,
    eventId: event?.eventId ?? null,
    linkIsCut: standing.linkCut,
  }
}

export async function simulateDoor(
  caller: Caller,
  { doorId, happening }: ParsedInputOf<typeof fleetApi.simulateDoor>,
): Promise<void> {
  const row = await caller.transaction((work) => findRow(work, door, doorId))
  const standing = await awaitStanding(caller, row, hasStarted, STARTING_MS)
  await send(caller, row, standing, { kind: 'simulate', doorId, happening }, `simulate-${happening}`)
}

function hasStarted(standing: Standing): boolean {
  return standing.online ? standing.knowsItsDoors : isSettled(standing)
}

function awaitStanding(
  { transaction }: Caller,
  row: DoorRow,
  willDo: (standing: Standing) => boolean,
  limitMs: number,
): Promise<Standing> {
  return readUntil(() => transaction((work) => readStanding(work, row.controllerId)), willDo, limitMs)
}

async function send(
  caller: Caller,
  row: DoorRow,
  standing: Standing,
  action: Action,
  auditedAs: string,
): Promise<{ commandId: string; outcome: Outcome }> {
  const { deviceId, siteId, online, linkCut } = standing
  if (!online && !linkCut) throw conflict(`${row.name} is offline`)

  const { commandId, outcome } = await runCommand(caller, (work) => {
    // The demo's own comings and goings would bury what people did.
    if (caller.actor.userId)
      work.audit({ entity: 'door', action: auditedAs, recordId: row.doorId, label: row.name, siteId })
    return issueCommand(work, {
      deviceId,
      siteId,
      action,
      issuedBy: caller.actor.displayName,
      bypassesLink: linkCut,
    })
  })
  switch (outcome?.status) {
    case 'done':
      return { commandId, outcome }
    case 'unknown-door':
      throw conflict(`${standing.name} has not yet been told of ${row.name}`)
    case 'unsupported':
      throw conflict(`${row.name} is not a virtual door`)
    case 'expired':
    case undefined:
      throw conflict(`${standing.name} did not answer in time`)
  }
}
