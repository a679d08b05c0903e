import { DEFAULT_TIME_ZONE } from '#domain/time/time-zones.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { ownsSite } from '#platform/http/actor.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { referencedRow } from '#platform/records/references.ts'
import { group, groupGrant, isGrantBeyond } from '#schema/groups.ts'
import { area, areaType } from '#schema/sites.ts'
import { AreaFinder } from './area-finder.ts'
import type { KnownGroup } from './group-finder.ts'

const { areaId, siteId, parentAreaId, path, name, fullName, areaTypeId, timeZone } = area

/** The areas that the user can see, and the zone to which times with an offset are put. */
export async function loadAreas(
  { transaction }: WaitingContext,
  baseAreaId: string | undefined,
): Promise<{ areas: AreaFinder; timeZone: string }> {
  const { base, places, types } = await transaction(async (work) => ({
    base: baseAreaId ? await referencedRow(work, area, baseAreaId, 'options.baseAreaId') : undefined,
    places: await work.db
      .select({ areaId, siteId, parentAreaId, path, name, fullName, areaTypeId, timeZone })
      .from(area)
      .orderBy(fullName),
    types: await work.db.select().from(areaType).orderBy(areaType.position),
  }))
  const zones = new Set(
    places.flatMap((it) => (!base || it.areaId === base.siteId ? (it.timeZone ?? []) : [])),
  )
  const [onlyZone = DEFAULT_TIME_ZONE] = zones.size === 1 ? zones : []
  return { areas: await AreaFinder.over(places, types, baseAreaId), timeZone: onlyZone }
}

export async function loadGroups(work: ClientWork): Promise<KnownGroup[]> {
  const { siteIds } = work
  return work.wholeClient(async ({ db }) => {
    const elsewhere = siteIds
      ? await db
          .selectDistinct({ groupId: groupGrant.groupId })
          .from(groupGrant)
          .where(isGrantBeyond(siteIds))
      : []
    const reachingElsewhere = new Set(elsewhere.map((grant) => grant.groupId))
    return (await db.select().from(group)).map((row) => ({
      ...row,
      isNew: false,
      isVisible: row.siteId === null || ownsSite(work, row.siteId),
      isWithinLimits: ownsSite(work, row.siteId) && !reachingElsewhere.has(row.groupId),
    }))
  })
}
