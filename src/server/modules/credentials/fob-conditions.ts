import { type SQL, type SQLWrapper, sql } from 'drizzle-orm'
import { type Fob, type FobUse, RECENT_DAYS } from '#contracts/fobs.ts'
import { validityStateOf } from '#modules/people/index.ts'
import { obstacleOfMark } from '#modules/sites/index.ts'
import { addMs, DAY_MS } from '#platform/clock.ts'
import type { Now } from '#platform/database/prewritten.ts'
import { activation } from '#schema/activations.ts'
import { fob } from '#schema/credentials.ts'
import { lastRead } from '#schema/events.ts'
import { person } from '#schema/people.ts'

// What the list filters by and the overview counts, so that each count is the length of its list.

export const IS_ISSUED = sql<boolean>`(
  ${fob.personId} is not null or exists (select from ${activation} where ${activation.fobId} = ${fob.fobId}))`

/** For a query that joins the holder. */
export function validityStateAt(now: Now, timeZone: SQLWrapper): SQL<Fob['validityState']> {
  return sql`coalesce(
    ${obstacleOfMark(sql`coalesce(${fob.relationshipId}, ${person.relationshipId})`, now)},
    nullif(${validityStateOf(fob, now, timeZone)}, 'current'), ${validityStateOf(person, now, timeZone)})`
}

/** Each fob's latest read at any site that the caller sees: to join as `latest`, for a query of many fobs. */
export const LATEST_READS = sql`(select fob_id, max(at) as at from ${lastRead} group by fob_id) latest`
export const IS_ITS_LATEST_READ = sql`latest.fob_id = ${fob.fobId}`

/** The same, for a few. */
export const LAST_USED_AT =
  sql`(select max(at) from ${lastRead} where ${lastRead.fobId} = ${fob.fobId})`.mapWith(lastRead.at) as SQL<
    string | null
  >

/** For a query that joins the latest reads. */
export function recencyAt(now: string): SQL<FobUse> {
  return sql`case when latest.at is null then 'never'
    when latest.at >= ${addMs(now, -RECENT_DAYS * DAY_MS)} then 'recent' else 'quiet' end`
}

/** For a query of fobs alone: a condition that needs their holders or their last reads. */
export function whenJoined(condition: SQL): SQL {
  return sql`${fob.fobId} in (
    select ${fob.fobId} from ${fob}
    left join ${person} on ${person.personId} = ${fob.personId}
    left join ${LATEST_READS} on ${IS_ITS_LATEST_READ}
    where ${condition})`
}
