import { eq, isNotNull, isNull, like, type SQLWrapper, sql } from 'drizzle-orm'
import type { Area, areaApi } from '#contracts/areas.ts'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Verdict } from '#contracts/core/fields.ts'
import type { Page } from '#contracts/core/lists.ts'
import { naturalOrder, sameText } from '#platform/database/columns.ts'
import { notFound } from '#platform/errors.ts'
import { rightsOver } from '#platform/http/actor.ts'
import type { Context } from '#platform/http/handler.ts'
import { everyWord, type Filter, listPage, mapPage, whether } from '#platform/records/list.ts'
import { referencedRow, verdictOn } from '#platform/records/references.ts'
import { activation } from '#schema/activations.ts'
import { door } from '#schema/hardware.ts'
import { area, areaType } from '#schema/sites.ts'
import { areas, NAME_IN_USE } from './area-store.ts'
import { countActivations } from './count-activations.ts'
import { isWithinArea, timeZoneOf } from './places.ts'

const CAN_HAVE_SUB_AREAS = sql<boolean>`cardinality(${areaType.subAreaTypeIds}) > 0`

function selectAreas(context: Context) {
  const { db } = context
  return db
    .select({
      areaId: area.areaId,
      externalId: area.externalId,
      name: area.name,
      fullName: area.fullName,
      siteId: area.siteId,
      parentAreaId: area.parentAreaId,
      ancestors: sql<Area['ancestors']>`(
        select coalesce(json_agg(json_build_object('areaId', above.area_id, 'name', above.name) order by cardinality(above.path)), '[]')
        from area above where above.area_id = any(trim_array(${area.path}, 1)))`,
      areaTypeId: area.areaTypeId,
      areaTypeName: areaType.name,
      canHaveDoors: areaType.canHaveDoors,
      canHaveTokens: areaType.canHaveTokens,
      canHaveSubAreas: CAN_HAVE_SUB_AREAS,
      timeZone: timeZoneOf(area.siteId),
      holidayCalendarId: area.holidayCalendarId,
      holidayCalendarName: sql<string | null>`(
        select kept.name from holiday_calendar kept where kept.holiday_calendar_id = ${area.holidayCalendarId})`,
      address: area.address,
      position: area.position,
      latitude: area.latitude,
      longitude: area.longitude,
      rollCall: area.rollCall,
      pictureId: area.pictureId,
      customValues: area.customValues,
      subAreaCount: sql<number>`(select count(*)::int from area below where below.parent_area_id = ${area.areaId})`,
      doorCount: db.$count(door, eq(door.areaId, area.areaId)),
      activationCount: countActivations(context, eq(activation.areaId, area.areaId)),
      version: area.version,
      createdAt: area.createdAt,
    })
    .from(area)
    .innerJoin(areaType, eq(areaType.areaTypeId, area.areaTypeId))
    .$dynamic()
}

function present({ actor }: Context, row: Omit<Area, 'can'>): Area {
  return { ...row, can: rightsOver(actor, 'AREA', row.siteId) }
}

function typeAllows(flag: boolean | undefined, condition: SQLWrapper): Filter {
  return whether(
    flag,
    sql`${area.areaTypeId} in (select ${areaType.areaTypeId} from ${areaType} where ${condition})`,
  )
}

export async function listAreas(
  context: Context,
  query: ParsedInputOf<typeof areaApi.list>,
): Promise<Page<Area>> {
  const page = await listPage(context.db, query, {
    select: selectAreas(context),
    table: area,
    filters: [
      everyWord(query.query, (pattern) => like(area.searchText, pattern)),
      query.parentAreaId && eq(area.parentAreaId, query.parentAreaId),
      query.withinAreaId && isWithinArea(area.areaId, query.withinAreaId),
      query.areaTypeId && eq(area.areaTypeId, query.areaTypeId),
      query.externalId && eq(area.externalId, query.externalId),
      whether(query.hasExternalId, isNotNull(area.externalId)),
      whether(query.isSite, isNull(area.parentAreaId)),
      whether(query.rollCall, area.rollCall),
      typeAllows(query.canHaveDoors, areaType.canHaveDoors),
      typeAllows(query.canHaveTokens, areaType.canHaveTokens),
      typeAllows(query.canHaveSubAreas, CAN_HAVE_SUB_AREAS),
    ],
    sorts: {
      fullName: naturalOrder(area.fullName),
      position: [area.position, naturalOrder(area.name)],
      name: naturalOrder(area.name),
      areaTypeName: [areaType.position, naturalOrder(area.fullName)],
    },
    id: area.areaId,
  })
  return mapPage(page, (row) => present(context, row))
}

export async function readArea(context: Context, { areaId }: { areaId: string }): Promise<Area> {
  const [row] = await selectAreas(context).where(eq(area.areaId, areaId))
  if (!row) throw notFound('area')
  return present(context, row)
}

export async function validateAreaName(
  context: Context,
  { name, parentAreaId, areaId }: ParsedInputOf<typeof areaApi.validateName>,
): Promise<Verdict> {
  if (parentAreaId) await referencedRow(context, area, parentAreaId, 'parentAreaId')
  const isSibling = parentAreaId ? eq(area.parentAreaId, parentAreaId) : isNull(area.parentAreaId)
  return verdictOn(
    context,
    area,
    [isSibling, sameText(area.name, name), areas.otherThan(areaId)],
    NAME_IN_USE,
  )
}
