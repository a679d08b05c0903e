import { and, asc, desc, type SQL, sql } from 'drizzle-orm'
import type { EventFilters } from '#contracts/events.ts'
import { eventConditionFor } from '#modules/events/index.ts'
import { event } from '#schema/by-hand/event.ts'
import type { Reader } from '../report.ts'

/** The filters that an index serves in order of time, the likeliest to be rare first. */
const INDEXED = [
  'fobId',
  'personId',
  'doorId',
  'reason',
  'eventType',
  'granted',
  'raised',
  'controllerId',
  'siteId',
] as const
/** These have no index, as most events have them. */
const COMMON = new Set(['reason granted', 'eventType access-granted', 'granted true', 'raised false'])

interface Walk {
  filters: EventFilters
  isNewestFirst: boolean
  eventsInStretch: number
}

/**
 * Cuts a period into stretches, and yields a condition for each. They are measured along one index, before the
 * other filters are applied. So no query looks at more than so many events, however few of them match.
 */
export async function* stretchesOf({ transaction }: Reader, walk: Walk): AsyncIterable<SQL> {
  const { filters, isNewestFirst, eventsInStretch } = walk
  const key = INDEXED.find((it) => filters[it] !== undefined && !COMMON.has(`${it} ${filters[it]}`))
  const { leading, all } = await transaction(async (work) => ({
    leading: await eventConditionFor(work, {
      from: filters.from,
      to: filters.to,
      ...(key && { [key]: filters[key] }),
    }),
    all: await eventConditionFor(work, filters),
  }))
  const order = isNewestFirst ? desc : asc
  const [later, earlier] = isNewestFirst ? [sql`<`, sql`>`] : [sql`>`, sql`<`]

  for (let isPastLast: SQL | undefined; ; ) {
    const isAhead = and(leading, isPastLast)
    const [last] = await transaction(({ db }) =>
      db
        .select({ at: event.dateTime, id: event.eventId })
        .from(event)
        .where(isAhead)
        .orderBy(order(event.dateTime), order(event.eventId))
        .offset(eventsInStretch - 1)
        .limit(1),
    )
    // The first half of each lets the indexes that end at the time be used.
    const place = last && sql`(${last.at}::timestamptz, ${last.id}::bigint)`
    const isUpToLast =
      last &&
      sql`${event.dateTime} ${earlier}= ${last.at} and (${event.dateTime}, ${event.eventId}) ${earlier}= ${place}`
    yield and(all, isPastLast, isUpToLast) ?? sql`true`
    if (!last) return
    isPastLast = sql`${event.dateTime} ${later}= ${last.at} and (${event.dateTime}, ${event.eventId}) ${later} ${place}`
  }
}
