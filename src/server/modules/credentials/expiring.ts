import { and, eq, inArray, type SQL, type SQLWrapper, sql } from 'drizzle-orm'
import type { OutputOf, ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Page } from '#contracts/core/lists.ts'
import { type ExpiringFob, expiryApi } from '#contracts/expiry.ts'
import { FOB_STATUSES, isBlocked } from '#domain/access/rules.ts'
import { formatLocalDate } from '#domain/time/validity.ts'
import { timeZoneOf } from '#modules/sites/index.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { handleExport } from '#platform/records/export-list.ts'
import { listPage, searchIn } from '#platform/records/list.ts'
import { fob } from '#schema/credentials.ts'
import { person } from '#schema/people.ts'
import { area } from '#schema/sites.ts'
import { whenJoined } from './fob-conditions.ts'
import { ofHome } from './read-fobs.ts'

/** The wall-clock moment at which it stops. A date alone includes that whole day. */
function endOf(validTo: SQLWrapper): SQL {
  return sql`(${validTo}::timestamp + (length(${validTo}) = 10)::int * interval '1 day')`
}

const OWN_END = endOf(fob.validTo)
const HOLDERS_END = endOf(person.validTo)
const END = sql`least(${OWN_END}, ${HOLDERS_END})`
const VALID_TO = sql<string>`case when ${OWN_END} = ${END} then ${fob.validTo} else ${person.validTo} end`
const LAST_DAY = sql<string>`left(${VALID_TO}, 10)`

function expiresWithin(now: string, days: number): SQL {
  const localNow = sql`(${now}::timestamptz at time zone ${timeZoneOf(fob.siteId)})`
  const works = inArray(
    fob.status,
    FOB_STATUSES.filter((status) => !isBlocked(status)),
  )
  // Most fobs have no end, and the case spares them the look-up of a time zone.
  return sql`${works} and case when ${END} is not null
    then ${END} > ${localNow} and ${LAST_DAY}::date <= ${localNow}::date + ${days}::int else false end`
}

export function listExpiring(
  { db, now }: ClientWork,
  query: ParsedInputOf<typeof expiryApi.list>,
): Promise<Page<ExpiringFob>> {
  const matches = and(
    expiresWithin(now, query.days),
    query.day ? eq(LAST_DAY, query.day.slice(0, 10)) : undefined,
    searchIn(query.query, fob.name, fob.keycode, person.name),
  )
  return listPage(db, query, {
    select: db
      .select({
        fobId: fob.fobId,
        name: fob.name,
        personId: fob.personId,
        personName: person.name,
        homeName: ofHome(area.fullName),
        validTo: VALID_TO,
        endedBy: sql<ExpiringFob['endedBy']>`case
          when ${OWN_END} = ${HOLDERS_END} then 'both' when ${OWN_END} = ${END} then 'fob' else 'holder' end`,
      })
      .from(fob)
      .leftJoin(person, eq(person.personId, fob.personId))
      .$dynamic(),
    table: fob,
    filters: [matches && whenJoined(matches)],
    sorts: { validTo: [END, fob.name], name: fob.name },
    id: fob.fobId,
  })
}

export async function forecastExpiry(
  { db, now }: ClientWork,
  { days }: ParsedInputOf<typeof expiryApi.forecast>,
): Promise<OutputOf<typeof expiryApi.forecast>> {
  const datums = await db
    .select({ day: LAST_DAY, count: sql<number>`count(*)::int` })
    .from(fob)
    .leftJoin(person, eq(person.personId, fob.personId))
    .where(expiresWithin(now, days))
    .groupBy(sql`1`)
    .orderBy(sql`1`)
  return { datums }
}

export const exportExpiring = handleExport(expiryApi.list, listExpiring, {
  title: 'Expiring fobs',
  entity: 'fob',
  columns: {
    Fob: (it) => it.name,
    Holder: (it) => it.personName,
    Home: (it) => it.homeName,
    'Valid to': (it) => formatLocalDate(it.validTo),
    'Whose date': (it) => it.endedBy,
  },
})
