import { type SQL, type SQLWrapper, sql } from 'drizzle-orm'
import { DEFAULT_TIME_ZONE } from '#domain/time/time-zones.ts'
import { consumeChunk, type EventConsumer } from '#modules/events/index.ts'
import { isWithinArea } from '#modules/sites/index.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { everyFilter, searchIn } from '#platform/records/list.ts'
import { fob } from '#schema/credentials.ts'
import { person } from '#schema/people.ts'
import type { Reader } from '../report.ts'

/** So many are examined in one transaction, after which other requests get their turn. */
const FOBS_IN_SLICE = 5000
const ID_PREFIXES = 0x10000

export interface Whose {
  query?: string | undefined
  siteId?: string | undefined
  areaId?: string | undefined
  groupId?: string | undefined
}

/** A condition: the id in this column is one of the slice's. */
export type Slice = (id: SQLWrapper) => SQL

/** What every report of fobs selects from. */
export const FOBS = sql`fob left join person using (person_id) left join area site on site.area_id = fob.site_id`
export const FOBS_ZONE = sql`coalesce(site.time_zone, ${DEFAULT_TIME_ZONE})`

/** A condition: the fob, or its holder, has an activation like this. */
export function isActivated(condition: SQL = sql`true`): SQL {
  const such = (column: string): SQL =>
    sql`select from activation where ${sql.raw(`activation.${column} = fob.${column}`)} and ${condition}`
  return sql`(exists (${such('fob_id')}) or exists (${such('person_id')}))`
}

/** A condition on an activation: it lets its fobs in at a site like this. */
export function letsIn(isSite: (siteId: SQL) => SQL): SQL {
  return sql`(${isSite(sql`activation.site_id`)} or activation.group_id in (
    select group_id from group_door join door using (door_id) where ${isSite(sql`door.site_id`)}))`
}

export function belongsAt(siteId: string | undefined): SQL {
  if (!siteId) return sql`true`
  return sql`(fob.site_id = ${siteId} or ${isActivated(letsIn((id) => sql`${id} = ${siteId}`))})`
}

/** The filters that choose among fobs, apart from the site. */
export function isAskedFor({ query, areaId, groupId }: Whose): SQL {
  const filters = [
    searchIn(query, fob.searchText, person.searchText),
    areaId && isActivated(isWithinArea(sql`activation.area_id`, areaId)),
    groupId && isActivated(sql`activation.group_id = ${groupId}`),
  ]
  return everyFilter(filters) ?? sql`true`
}

/** A condition on events or their rollups. */
export function isReadAt(siteId: string | undefined): SQL {
  return siteId ? sql`site_id = ${siteId}` : sql`true`
}

export function countFobs({ db }: ClientWork): Promise<number> {
  return db.$count(fob)
}

/** Ids are random, so equal ranges of them hold about as many fobs each. */
function slicesOf(count: number): Slice[] {
  if (count <= 1) return [() => sql`true`]
  const edge = (index: number): string =>
    `${Math.floor((index * ID_PREFIXES) / count)
      .toString(16)
      .padStart(4, '0')}0000-0000-0000-0000-000000000000`
  return Array.from({ length: count }, (_, index): Slice => {
    if (index === count - 1) return (id) => sql`${id} >= ${edge(index)}`
    return (id) => sql`${id} >= ${edge(index)} and ${id} < ${edge(index + 1)}`
  })
}

/** Runs a query for each slice of the caller's fobs, and gathers the rows. */
export async function searchFobs<Row>(
  { transaction }: Reader,
  fobCount: number,
  queryFor: (slice: Slice) => SQL,
  fobsInSlice = FOBS_IN_SLICE,
): Promise<Row[]> {
  const found: Row[][] = []
  for (const slice of slicesOf(Math.ceil(fobCount / fobsInSlice)))
    found.push((await transaction(({ db }) => db.execute(queryFor(slice)))).rows as Row[])
  return found.flat()
}

/** Gives a rollup the events that it has not had, so that a report is never behind the event list. */
export async function bringUpToDate({ transaction }: Reader, rollup: EventConsumer): Promise<void> {
  for (let hasMore = true; hasMore; )
    hasMore = await transaction((work) => work.wholeClient((whole) => consumeChunk(whole, rollup)))
}
