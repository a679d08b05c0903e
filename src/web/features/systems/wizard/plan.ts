import { randomId } from '@mantine/hooks'
import type { InputOf } from '#contracts/core/endpoint.ts'
import type { siteSystemApi } from '#contracts/systems.ts'
import { CAPACITIES, capacityOfController, needsLockControllers } from '#domain/hardware/capacities.ts'
import { tidyHex } from '#domain/identifiers/keycode.ts'
import type { Fields } from '#kit/form/use-api-form.ts'
import { countOf } from '#kit/page/format.ts'

export type CommChoice = 'stock' | 'own' | 'existing' | 'none'

export interface PlannedLock {
  key: string
  name: string
  udn: string
}

export interface PlannedController extends PlannedLock {
  source: 'stock' | 'virtual'
  lockControllers: PlannedLock[]
}

export const FITTINGS = {
  inReader: 'In reader',
  outReader: 'Out reader',
  exitButton: 'Exit button',
  contact: 'Contact',
}
export type Fitting = keyof typeof FITTINGS
export const FITTING_NAMES = Object.keys(FITTINGS) as Fitting[]

export interface PlannedDoor extends Record<Fitting, boolean> {
  key: string
  name: string
  areaId: string | null
  /** The key of its seat. */
  controller: string | null
  groupsOnly: boolean
}

/** Its fields have the request's paths, so that each of the server's messages finds its own. */
export interface Plan {
  areaId: string | null
  commChoice: CommChoice
  commDevice: { name: string; udn: string; simId: string | null }
  commDeviceId: string | null
  controllers: PlannedController[]
  doors: PlannedDoor[]
}

export type PlanFields = { form: Fields<Plan> }

/** Something that a door can be wired to: a controller, or a lock controller of a System Controller. */
interface Seat {
  key: string
  label: string
  limit: number
  controller: number
  lockController?: number
}

/** What was typed is kept when the choice changes, and counts only while it applies. */
export function udnOf({ source, udn }: PlannedController): string | null {
  return source === 'stock' ? tidyHex(udn) : null
}

export function locksOf(controller: PlannedController): PlannedLock[] {
  return needsLockControllers(udnOf(controller)) ? controller.lockControllers : []
}

export function doorLimitOf(controller: PlannedController): number {
  return capacityOfController({ udn: udnOf(controller), driver: 'virtual' }).doors
}

export function seatsOf({ controllers }: Plan): Seat[] {
  return controllers.flatMap((it, controller): Seat[] => {
    if (!needsLockControllers(udnOf(it)))
      return [{ key: it.key, label: it.name, limit: doorLimitOf(it), controller }]
    return it.lockControllers.map(({ key, name }, lockController) => ({
      key,
      label: `${it.name}, ${name}`,
      limit: CAPACITIES['lock-controller'].doors,
      controller,
      lockController,
    }))
  })
}

export function doorsOn({ doors }: Plan, { key }: Seat): PlannedDoor[] {
  return doors.filter(({ controller }) => controller === key)
}

export function freeSeatOf(plan: Plan): Seat | undefined {
  return seatsOf(plan).find((seat) => doorsOn(plan, seat).length < seat.limit)
}

function nextName(noun: string, others: readonly { name: string }[]): string {
  let number = others.length + 1
  while (others.some(({ name }) => name === `${noun} ${number}`)) number++
  return `${noun} ${number}`
}

export function newLock(others: readonly PlannedLock[]): PlannedLock {
  return { key: randomId(), name: nextName('Lock controller', others), udn: '' }
}

export function newController(
  others: readonly PlannedController[],
  source: PlannedController['source'],
): PlannedController {
  return {
    key: randomId(),
    name: nextName('Controller', others),
    udn: '',
    source,
    lockControllers: [newLock([])],
  }
}

export function newDoor(plan: Plan): PlannedDoor {
  return {
    key: randomId(),
    name: '',
    areaId: plan.doors.at(-1)?.areaId ?? plan.areaId,
    controller: freeSeatOf(plan)?.key ?? null,
    groupsOnly: false,
    inReader: true,
    outReader: false,
    exitButton: true,
    contact: true,
  }
}

export function blankPlan(
  areaId: string | undefined,
  commChoice: CommChoice,
  source: PlannedController['source'],
): Plan {
  return {
    areaId: areaId ?? null,
    commChoice,
    commDevice: { name: 'Gateway', udn: '', simId: null },
    commDeviceId: null,
    controllers: [newController([], source)],
    doors: [],
  }
}

export function requestOf(plan: Plan): InputOf<typeof siteSystemApi.create> {
  const { commChoice, commDevice } = plan
  const seats = seatsOf(plan)
  return {
    areaId: plan.areaId ?? '',
    ...(commChoice === 'stock' && { commDevice }),
    ...(commChoice === 'own' && { commDevice: { name: commDevice.name } }),
    ...(commChoice === 'existing' && { commDeviceId: plan.commDeviceId }),
    controllers: plan.controllers.map((it) => ({
      name: it.name,
      udn: udnOf(it),
      lockControllers: locksOf(it).map(({ name, udn }) => ({ name, udn })),
    })),
    doors: plan.doors.map(({ key: _key, ...door }) => {
      const seat = seats.find(({ key }) => key === door.controller)
      return { ...door, controller: seat?.controller ?? -1, lockController: seat?.lockController }
    }),
  }
}

/** The rules that follow from the wizard's own choices, which the request does not hold. */
export function objectionsTo(plan: Plan): Record<string, string | false> {
  const objections: Record<string, string | false> = {
    'commDevice.udn': plan.commChoice === 'stock' && !plan.commDevice.udn.trim() && 'UDN is required',
    commDeviceId: plan.commChoice === 'existing' && !plan.commDeviceId && 'Comm device is required',
  }
  for (const [index, it] of plan.controllers.entries())
    objections[`controllers.${index}.udn`] = udnOf(it) === '' && 'UDN is required'

  const seats = seatsOf(plan)
  for (const [index, door] of plan.doors.entries()) {
    const seat = seats.find(({ key }) => key === door.controller)
    objections[`doors.${index}.controller`] = seat
      ? doorsOn(plan, seat).indexOf(door) >= seat.limit &&
        `${seat.label} takes only ${countOf(seat.limit, 'door')}`
      : 'Choose what it is wired to'
  }
  return objections
}
