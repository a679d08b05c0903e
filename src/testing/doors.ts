import { setTimeout as sleep } from 'node:timers/promises'
import { activationApi } from '#contracts/activations.ts'
import type { Area } from '#contracts/areas.ts'
import type { InputOf } from '#contracts/core/endpoint.ts'
import { type DoorEvent, eventApi } from '#contracts/events.ts'
import { fleetApi } from '#contracts/fleet.ts'
import type { Fob, fobApi } from '#contracts/fobs.ts'
import type { Controller, Door, doorApi } from '#contracts/hardware.ts'
import type { Api } from './api.ts'
import { addController, addDoor, addFob, addSite } from './records.ts'

export interface Entrance {
  site: Area
  controller: Controller
  door: Door
}

/** A site with one door, on a controller that the server hosts. */
export async function addEntrance(
  api: Api,
  fields: Partial<InputOf<typeof doorApi.create>> = {},
): Promise<Entrance> {
  const site = await addSite(api)
  const controller = await addController(api, site)
  return { site, controller, door: await addDoor(api, site, controller, fields) }
}

/** A fob that opens the way to this area. */
export async function addActiveFob(
  api: Api,
  { areaId }: Area,
  fields: InputOf<typeof fobApi.create> = {},
): Promise<Fob> {
  const fob = await addFob(api, fields)
  await api.call(activationApi.activateFob, { fobId: fob.fobId, areaId })
  return fob
}

/** The reason that a virtual door gives. */
export async function reasonAt(
  api: Api,
  { doorId }: Door,
  read: Omit<InputOf<typeof fleetApi.simulateRead>, 'doorId'>,
): Promise<string> {
  return (await api.call(fleetApi.simulateRead, { doorId, ...read })).reason
}

/** Newest first. */
export async function eventsAt(api: Api, { doorId }: Door): Promise<DoorEvent[]> {
  return (await api.call(eventApi.list, { doorId, per_page: 500 })).datums
}

export async function isInStep(api: Api, { controllerId }: { controllerId: string }): Promise<boolean> {
  const { online, inStep } = await api.call(fleetApi.controllerSync, { controllerId })
  return online && inStep
}

/** For scripts, which have no `expect.poll`. */
export async function untilInStep(api: Api, controller: { controllerId: string }): Promise<void> {
  for (const deadline = Date.now() + 120_000; !(await isInStep(api, controller)); await sleep(50)) {
    if (Date.now() > deadline) throw new Error('The controller did not confirm its list')
  }
}
