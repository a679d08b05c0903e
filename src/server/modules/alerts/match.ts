import { type SQL, sql } from 'drizzle-orm'
import { FAULTS } from '#domain/alerts/conditions.ts'
import { ALARM_PRIORITY } from '#domain/events/event-types.ts'
import type { EventConsumer } from '#modules/events/index.ts'
import { textArray } from '#platform/database/columns.ts'
import type { ClientWork, Work } from '#platform/database/work.ts'
import { only } from '#platform/errors.ts'
import { job } from '#platform/jobs/job.ts'
import { isAppointed } from './customers.ts'
import { type Match, recordMatches } from './record-matches.ts'

const IS_OWN_TRIGGER = sql`alert_trigger.enabled and not alert_trigger.watches_customers`
/** A lost or stolen fob, at a door that had not heard or on the way out. Whoever watches for its refusal wants this more. */
const LET_IN_BLOCKED = sql`(event_type = 'access-granted' and event.alarm_priority = ${ALARM_PRIORITY.alarm})`
/** A tamper with no priority came while the tamper alarm was off. */
const IS_UNEXPECTED = sql`(event_type <> 'tamper' or event.alarm_priority > 0)`

/** For a query on `kind` and `alert_trigger`. A controller's own events count for each of its doors. */
const IS_AT_ITS_PLACE = sql`case
  when alert_trigger.site_id is null then true
  when alert_trigger.site_id <> kind.site_id then false
  when alert_trigger.door_id is not null then alert_trigger.door_id = any(kind.door_ids)
  else alert_trigger.area_id = any(kind.area_ids) end`

/** Finds what events set off, and leaves the rest to the runner. */
export const matcher: EventConsumer = {
  name: 'alerts',
  restMs: 200,
  isUrgent: true,
  async consume(work, isInChunk) {
    const { couldMatch, faultIds } = await survey(work, isInChunk)
    if (couldMatch) await recordMatches(work, work.clientId, await matchOwn(work, isInChunk))
    if (faultIds) work.enqueue(tellInstallers, { clientId: work.clientId, eventIds: faultIds.map(Number) })
  },
}

/** All that most chunks cost. */
async function survey({ db }: ClientWork, isInChunk: SQL) {
  type Survey = { couldMatch: boolean | null; faultIds: string[] | null }
  const statement = sql`
    select
      bool_or(received_at >= (select min(created_at) from alert_trigger) and (event.alarm_priority > 0
        or event_type = any(array(select distinct unnest(event_types) from alert_trigger where ${IS_OWN_TRIGGER})))
      ) as "couldMatch",
      array_agg(event_id) filter (where event_type = any(${textArray(FAULTS)}) and ${IS_UNEXPECTED}
        and site_id = any(array(select site_id from appointment))) as "faultIds"
    from event where ${isInChunk}`
  return only((await db.execute<Survey>(statement)).rows)
}

/** Events come in few kinds, by type and place. Triggers are tried against those, and only then against events. */
async function matchOwn({ db }: ClientWork, isInChunk: SQL): Promise<Match[]> {
  const { rows } = await db.execute<Match>(sql`
    with alike as (
      select event_type, reason, ${LET_IN_BLOCKED} as let_in_blocked, site_id, controller_id, door_id,
        array_agg(event_id) as event_ids, array_agg(fob_id) as fob_ids, array_agg(date_time) as times,
        array_agg(received_at) as receipts
      from event where ${isInChunk} and ${IS_UNEXPECTED} group by 1, 2, 3, 4, 5, 6
    ), kind as materialized (
      select alike.*, doors.ids as door_ids, array(
        select unnest(path) from area where area_id = any(doors.area_ids || (
          select area_id from controller where controller_id = alike.controller_id and alike.door_id is null))
      ) as area_ids
      from alike, lateral (
        select array_agg(door_id) as ids, array_agg(area_id) as area_ids from door
        where door.controller_id = alike.controller_id and (alike.door_id is null or door.door_id = alike.door_id)
      ) doors
    ), pair as materialized (
      select alert_trigger_id, time_profile_id, created_at, kind.site_id, event_ids, fob_ids, times, receipts, case
        when fob_id is not null then array[fob_id]
        when group_id is not null then array(
          select fob_id from fob_activation where group_id = alert_trigger.group_id and fob_id = any(kind.fob_ids))
        end as watched
      from kind join alert_trigger on ${IS_OWN_TRIGGER} and ${IS_AT_ITS_PLACE}
        and (fob_id is null or fob_id = any(kind.fob_ids))
        and (event_type = any(event_types) and (event_type <> 'access-refused' or reasons = '{}' or reason = any(reasons))
          or let_in_blocked and reasons && '{lost,stolen}')
    )
    select alert_trigger_id as "alertTriggerId", time_profile_id as "timeProfileId", site_id as "siteId",
      event_id as "eventId", date_part('epoch', date_time) * 1000 as "atMs"
    from pair, unnest(event_ids, fob_ids, times, receipts) one (event_id, fob_id, date_time, received_at)
    where received_at >= created_at and (watched is null or watched <> '{}' and fob_id = any(watched))`)
  return rows
}

interface Faults {
  clientId: string
  eventIds: number[]
}

/** An installer's triggers are out of a customer's sight, so faults are matched to them apart. */
export const tellInstallers = job<Faults>({
  name: 'tell-installers',
  run: ({ transactions }, faults) =>
    transactions.acrossClients('related-clients', async (work) =>
      recordMatches(work, faults.clientId, await matchInstallers(work, faults)),
    ),
})

async function matchInstallers({ db, now }: Work, { clientId, eventIds }: Faults): Promise<Match[]> {
  const { rows } = await db.execute<Match>(sql`
    select alert_trigger_id as "alertTriggerId", time_profile_id as "timeProfileId", event.site_id as "siteId",
      event_id as "eventId", date_part('epoch', date_time) * 1000 as "atMs"
    from event join alert_trigger on enabled and watches_customers and event_type = any(event_types)
    where event.client_id = ${clientId} and event_id = any(${sql.param(eventIds)}::bigint[])
      and received_at >= alert_trigger.created_at
      and alert_trigger.client_id in (select other_client_id from relationship where client_id = ${clientId})
      and ${isAppointed(sql`alert_trigger.client_id`, sql`event.site_id`, now)}`)
  return rows
}
