import { eq } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { doorApi } from '#contracts/hardware.ts'
import { DRIVERS } from '#domain/hardware/drivers.ts'
import { checkDoorDescription } from '#modules/look-ups/index.ts'
import { referencedArea } from '#modules/sites/index.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { invalid } from '#platform/errors.ts'
import { findRow, referencedRow } from '#platform/records/references.ts'
import { controller, door } from '#schema/hardware.ts'
import { timeProfile } from '#schema/time-profiles.ts'
import { zone } from '#schema/zones.ts'
import { checkMove } from './placement.ts'
import { controllers, type DoorRow, doors } from './stores.ts'

export async function createDoor(
  work: ClientWork,
  input: ParsedInputOf<typeof doorApi.create>,
): Promise<DoorRow> {
  const { siteId } = await referencedArea(work, input.areaId, 'canHaveDoors')
  await checkHoldOpen(work, input.holdOpenProfileId)
  const number = await numberOn(work, input.controllerId, siteId, input.number)
  return doors.insert(work, { ...input, ...(await checkDoorDescription(work, input)), siteId, number })
}

export async function updateDoor(
  work: ClientWork,
  { doorId, version, ...changes }: ParsedInputOf<typeof doorApi.update>,
): Promise<DoorRow> {
  const before = await doors.lock(work, doorId, version)
  await checkMove(work, before, changes.areaId)
  if (changes.areaId) await referencedArea(work, changes.areaId, 'canHaveDoors')
  await checkHoldOpen(work, changes.holdOpenProfileId)
  if (before.zoneId && changes.readsOut === false) {
    const { name } = await findRow(work, zone, before.zoneId)
    throw invalid('readsOut', `Zone doors must be read in and out. Take this door out of ${name} first`)
  }

  const controllerId = changes.controllerId ?? before.controllerId
  const wanted = changes.number ?? (controllerId === before.controllerId ? before.number : undefined)
  return doors.update(work, before, {
    ...changes,
    ...(await checkDoorDescription(work, changes, before)),
    number: await numberOn(work, controllerId, before.siteId, wanted),
  })
}

async function checkHoldOpen(work: ClientWork, timeProfileId: string | null | undefined): Promise<void> {
  if (timeProfileId) await referencedRow(work, timeProfile, timeProfileId, 'holdOpenProfileId')
}

/** The number that was asked for, if the controller has it; or else its first free one. */
async function numberOn(
  work: ClientWork,
  controllerId: string,
  siteId: string,
  wanted: number | undefined,
): Promise<number> {
  const host = await referencedRow(work, controller, controllerId, 'controllerId')
  if (host.siteId !== siteId) throw invalid('controllerId', `${host.name} is at another site`)

  const { doorLimit } = DRIVERS[host.driver]
  if (wanted !== undefined && wanted > doorLimit)
    throw invalid('number', `Number must be at most ${doorLimit}`)
  if (wanted !== undefined) return wanted

  await controllers.lock(work, controllerId)
  const siblings = await work.db
    .select({ number: door.number })
    .from(door)
    .where(eq(door.controllerId, controllerId))
  const taken = new Set(siblings.map(({ number }) => number))
  for (let number = 1; number <= doorLimit; number++) if (!taken.has(number)) return number
  throw invalid('controllerId', `${host.name} already has its limit of ${doorLimit} doors`)
}

export async function deleteDoor(work: ClientWork, { doorId }: { doorId: string }): Promise<void> {
  await doors.remove(work, await doors.lock(work, doorId))
}
