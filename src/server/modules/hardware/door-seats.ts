import { and, eq } from 'drizzle-orm'
import {
  CAPACITIES,
  canReadOut,
  capacityOfController,
  firstFree,
  needsLockControllers,
} from '#domain/hardware/capacities.ts'
import { amountOf } from '#domain/words.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { invalid } from '#platform/errors.ts'
import { referencedRow } from '#platform/records/references.ts'
import { controller, door, node } from '#schema/hardware.ts'
import { type ControllerRow, doors } from './stores.ts'

interface WantedSeat {
  /** None for a new door. */
  doorId?: string
  siteId: string
  controllerId: string
  lockControllerId?: string | null | undefined
  /** With none, the first that is free. */
  number?: number | undefined
  readsOut?: boolean | undefined
}

/** Finds a door its place on a controller. */
export async function seatDoor(
  work: ClientWork,
  { doorId, siteId, controllerId, lockControllerId = null, number, readsOut }: WantedSeat,
): Promise<{ number: number; lockControllerId: string | null }> {
  const host = await referencedRow(work, controller, controllerId, 'controllerId')
  if (host.siteId !== siteId) throw invalid('controllerId', `${host.name} is at another site`)
  if (readsOut && !canReadOut(host))
    throw invalid('readsOut', `${host.name} has one reader for each door, so its doors only read in`)
  const siblings = await work.db
    .select({ number: door.number, lockControllerId: door.lockControllerId })
    .from(door)
    .where(and(eq(door.controllerId, controllerId), doors.otherThan(doorId)))

  const limit = capacityOfController(host).doors
  if (number !== undefined && number > limit) throw invalid('number', `Number must be at most ${limit}`)
  const taken = siblings.map((it) => it.number)
  const seat = number ?? firstFree(taken, limit)
  if (seat === undefined) throw invalid('controllerId', isFull(host.name, limit))

  if (lockControllerId) {
    const sharing = siblings.filter((it) => it.lockControllerId === lockControllerId)
    await checkLockController(work, host, lockControllerId, sharing.length)
  } else if (needsLockControllers(host.udn)) {
    throw invalid('lockControllerId', 'A door on a System Controller needs a lock controller')
  }
  return { number: seat, lockControllerId }
}

async function checkLockController(
  work: ClientWork,
  host: ControllerRow,
  lockControllerId: string,
  otherDoorCount: number,
): Promise<void> {
  const refuse = (message: string): Error => invalid('lockControllerId', message)
  const { name, type, controllerId } = await referencedRow(work, node, lockControllerId, 'lockControllerId')
  if (type !== 'lock-controller') throw refuse(`${name} is not a lock controller`)
  if (controllerId !== host.controllerId) throw refuse(`${name} is not on the bus of ${host.name}`)
  if (otherDoorCount >= CAPACITIES[type].doors) throw refuse(isFull(name, CAPACITIES[type].doors))
}

function isFull(name: string, limit: number): string {
  return `${name} already has its limit of ${amountOf(limit, 'door')}`
}
