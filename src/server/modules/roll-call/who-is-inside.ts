import { and, type SQL, sql } from 'drizzle-orm'
import { AREA_SEPARATOR } from '#contracts/areas.ts'
import type { OutputOf } from '#contracts/core/endpoint.ts'
import type { Present, rollCallReportApi } from '#contracts/roll-calls.ts'
import { PRESENCES, REMEMBERED_DAYS } from '#domain/roll-call/whereabouts.ts'
import { addMs, DAY_MS } from '#platform/clock.ts'
import { isAnyOf, textArray } from '#platform/database/columns.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { only } from '#platform/errors.ts'
import { searchIn } from '#platform/records/list.ts'
import { area } from '#schema/sites.ts'
import { areaClaims, zoneClaims } from './claims.ts'

type Totals = OutputOf<typeof rollCallReportApi.list>['totals']

export interface Question {
  /** Each must be one that the caller can see. */
  siteIds: readonly string[]
  /** Counts as marked for roll call, whether or not it is. */
  alsoAreaId?: string | undefined
  /** Only those in this zone or marked area. */
  placeId?: string | undefined
  only?: 'confirmed' | 'unconfirmed' | undefined
  query?: string | undefined
  sort?: string
  limit?: number
  offset?: number
}

export type Found = Present & { holderId: string; sortName: string }

export const DELETED = 'Someone whose record has been deleted'

const BY_NAME = sql`fold("sortName") collate "C"`
const SORTS: Record<string, SQL[]> = {
  name: [BY_NAME],
  place: [sql`site_place`, BY_NAME],
  lastRead: [sql`coalesce(at, '-infinity')`],
}

/** Of the `person` and `fob` of a query, either of which may be missing. */
export const SORT_NAME = sql`coalesce(person.surname || ' ' || person.first_name, 'Fob ' || fob.name)`
export const NAME = sql`coalesce(person.name, 'Fob ' || fob.name)`
export const WORKS_FOR = sql`nullif(concat_ws(', ', person.department, person.company), '')`

/** Each holder once for each site. A marshal must be told every name, so site limits do not hide who they are. */
export function whoIsInside(
  work: ClientWork,
  question: Question,
): Promise<{ rows: Found[]; totals: Totals }> {
  return work.wholeClient(async (whole) => {
    const statement = describe(await claimsFor(whole, question), whole, question)
    const { rows, totals } = only((await whole.db.execute<{ rows: Found[]; totals: Totals }>(statement)).rows)
    for (const { lastRead } of rows) if (lastRead) lastRead.at = new Date(lastRead.at).toISOString()
    return { rows, totals }
  })
}

async function claimsFor(work: ClientWork, { siteIds, alsoAreaId }: Question): Promise<SQL> {
  const marked = await work.db
    .select({ areaId: area.areaId })
    .from(area)
    .where(and(area.rollCall, isAnyOf(area.siteId, siteIds)))
  const areaIds = [...marked.map((it) => it.areaId), ...(alsoAreaId ? [alsoAreaId] : [])]
  const inZones = await zoneClaims(work, siteIds)
  return areaIds.length === 0 ? inZones : sql`(${inZones}) union all (${areaClaims(work, areaIds)})`
}

function describe(claims: SQL, { now }: ClientWork, question: Question): SQL {
  const { placeId, only: wanted, query, sort = 'name', limit = null, offset = 0 } = question
  const direction = sql.raw(sort.startsWith('-') ? 'desc' : 'asc')
  const keys = [...(SORTS[sort.replace(/^-/, '')] ?? []), sql`holder_id`, sql`site_id`]
  const order = sql.join(
    keys.map((key) => sql`${key} ${direction}`),
    sql`, `,
  )
  const isWanted = and(
    sql`(${NAME} is not null or at > ${addMs(now, -REMEMBERED_DAYS * DAY_MS)})`,
    wanted && sql`(presence = 'inside') = ${wanted === 'confirmed'}`,
    searchIn(query, NAME, WORKS_FOR),
  )
  return sql`
    with claim (site_id, holder_id, place_id, presence, at, door_id, direction) as (${claims}),
    surest as (
      select *, row_number() over by_holder as rank, array_agg(place_id) over by_holder as place_ids
      from claim where ${placeId ? sql`place_id = ${placeId}` : sql`true`}
      window by_holder as (
        partition by holder_id, site_id
        order by array_position(${textArray(PRESENCES)}, presence), at desc nulls last, place_id
        rows between unbounded preceding and unbounded following)
    ), present as materialized (
      select surest.*, person.person_id, fob.fob_id, ${NAME} as name, ${SORT_NAME} as "sortName", ${WORKS_FOR} as works_for
      from surest left join person on person.person_id = holder_id left join fob on fob.fob_id = holder_id
      where rank = 1 and ${isWanted}
    ), place as (
      select place_id, count, coalesce(zone.name, area.name) as name, site.name as site_name,
        rank() over (order by natural_key(site.name), natural_key(coalesce(zone.name, area.full_name))) as site_place
      from (select unnest(place_ids) as place_id, count(*)::int from present group by 1) counted
      left join zone on zone_id = place_id left join area on area_id = place_id
      join area site on site.area_id = coalesce(zone.site_id, area.site_id)
    ), page as (
      select present.*, site_place from present join place using (place_id) order by ${order} limit ${limit} offset ${offset}
    )
    select
      (select coalesce(json_agg(${ROW} order by ${order}), '[]') from page) as rows,
      (select json_build_object(
        'confirmed', count(*) filter (where presence = 'inside'),
        'unconfirmed', count(*) filter (where presence <> 'inside'),
        'places', (
          select coalesce(json_agg(json_build_object('placeId', place_id, 'count', count, 'name',
            case when name = site_name then name else name || ', ' || site_name end) order by count desc, site_place), '[]')
          from place))
      from present) as totals`
}

const HOME = sql`(
  select substr(home.full_name, length(site.name || ${AREA_SEPARATOR}) + 1) from (
    select area_id, is_primary from activation where person_id = page.holder_id
    union all select area_id, is_primary from activation where fob_id = page.holder_id
    union all select area_id, is_primary from fob join activation using (fob_id) where fob.person_id = page.holder_id
  ) held join area home using (area_id) join area site on site.area_id = home.site_id
  where home.site_id = page.site_id and home.area_id <> home.site_id order by is_primary desc, home.full_name limit 1)`

const ROW = sql`json_build_object(
  'holderId', holder_id, 'personId', person_id, 'fobId', fob_id, 'name', coalesce(name, ${DELETED}), 'sortName', coalesce("sortName", ${DELETED}),
  'detail', coalesce(${HOME}, works_for), 'presence', presence, 'siteId', site_id,
  'siteName', (select name from area where area_id = page.site_id),
  'timeZone', (select time_zone from area where area_id = page.site_id),
  'places', array(
    select coalesce((select name from zone where zone_id = id), (select name from area where area_id = id))
    from unnest(place_ids) with ordinality listed (id, position) group by id order by min(position)),
  'lastRead', case when at is not null then json_build_object(
    'at', at, 'direction', direction, 'doorName', (select name from door where door_id = page.door_id)) end)`
