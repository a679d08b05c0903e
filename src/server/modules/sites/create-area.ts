import { randomUUID } from 'node:crypto'
import { AREA_SEPARATOR, type areaApi, MAX_DEPTH } from '#contracts/areas.ts'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import { DEFAULT_TIME_ZONE } from '#domain/time/time-zones.ts'
import { mergeCustomValues } from '#modules/custom-fields/index.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { forbidden, invalid } from '#platform/errors.ts'
import { findRow, referencedRow } from '#platform/records/references.ts'
import { area } from '#schema/sites.ts'
import { checkCoordinates, checkInheritedTimeZone, typeAllowedUnder } from './area-rules.ts'
import { type AreaRow, areas } from './area-store.ts'
import { defaultCalendarId } from './site-calendar.ts'

export async function createArea(
  work: ClientWork,
  input: ParsedInputOf<typeof areaApi.create>,
): Promise<AreaRow> {
  const parent = input.parentAreaId ? await lockParent(work, input.parentAreaId) : undefined
  if (!parent && work.siteIds) throw forbidden('You are limited to some sites, so you cannot add another')
  if (parent) checkInheritedTimeZone(await findRow(work, area, parent.siteId), input.timeZone)
  await typeAllowedUnder(work, parent, input.areaTypeId)
  checkCoordinates(input)

  const areaId = randomUUID()
  return areas.insert(work, {
    ...input,
    customValues: await mergeCustomValues(work, 'area', input.customValues),
    areaId,
    siteId: parent?.siteId ?? areaId,
    path: [...(parent?.path ?? []), areaId],
    fullName: parent ? parent.fullName + AREA_SEPARATOR + input.name : input.name,
    timeZone: parent ? null : (input.timeZone ?? DEFAULT_TIME_ZONE),
    holidayCalendarId: parent ? null : await defaultCalendarId(work),
  })
}

/** The site is locked first, as a rename locks it, so that the parent's full name cannot go stale. */
export async function lockParent(work: ClientWork, parentAreaId: string): Promise<AreaRow> {
  const { siteId, path } = await referencedRow(work, area, parentAreaId, 'parentAreaId')
  if (path.length >= MAX_DEPTH) throw invalid('parentAreaId', `Areas can be at most ${MAX_DEPTH} levels deep`)
  await areas.lock(work, siteId)
  return findRow(work, area, parentAreaId)
}
