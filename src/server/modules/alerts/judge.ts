import { type SQL, sql } from 'drizzle-orm'
import type { FiringState } from '#contracts/alert-log.ts'
import { CONDITIONS } from '#domain/alerts/conditions.ts'
import { addMs, SECOND_MS } from '#platform/clock.ts'
import type { OpenWork } from '#platform/database/work.ts'
import { SECURED_AT } from '#schema/recovery.ts'
import { isAppointed } from './customers.ts'

export const FIRINGS_IN_CHUNK = 1000
/** How long a backlog must have paused before it is taken to hold no ending. */
const SETTLE_MS = 20 * SECOND_MS

export type Judged = {
  alertFiringId: string
  alertTriggerId: string
  eventId: string
  siteId: string
  /** It fell due before a restore, so people may already have been told. */
  isOld: boolean
  /** What has just become of it. With `kept` it stays as it was. */
  outcome: Exclude<FiringState, 'waiting'> | 'kept'
}

const ENDINGS = JSON.stringify(
  Object.entries(CONDITIONS).map(([type, { endedBy, same }]) => ({ type, ended_by: endedBy, same })),
)

/** When a `firing`'s condition ended, by the events' own times and not their order of arrival. */
const ENDED_AT = sql`(
  select ending.date_time from json_to_recordset(${ENDINGS}::json) condition (type text, ended_by text, same text)
  cross join lateral (
    select * from event where (client_id, event_id, date_time) = (firing.event_client_id, firing.event_id, firing.date_time)
      and condition.type = firing.event_type limit 1
  ) began
  cross join lateral (
    select date_time from event later
    where later.controller_id = began.controller_id and later.client_id = began.client_id
      and later.date_time >= began.date_time and (later.date_time, later.event_id) > (began.date_time, began.event_id)
      and later.event_type = ended_by
      and (same = 'device' or later.door_id is not distinct from began.door_id)
      and (same = 'door' or later.device_id is not distinct from began.device_id)
      and (same <> 'fault' or later.details ->> 'note' is not distinct from began.details ->> 'note')
    order by date_time limit 1
  ) ending)`

/** Its site is still sending old events from within its wait, so its ending may be on the way. */
function isCatchingUp(now: string): SQL {
  return sql`exists (
    select from event where client_id = firing.event_client_id and site_id = firing.site_id
      and date_time between firing.date_time and deadline
      and received_at > ${addMs(now, -SETTLE_MS)} and received_at > date_time + interval '1 minute')`
}

const IS_UNACKNOWLEDGED = sql`exists (
  select from event_alarm where (client_id, event_id) = (firing.client_id, firing.event_id) and acknowledged_at is null)`

/**
 * Decides what becomes of a client's firings that are due. It reads across clients, as an installer's are of its
 * customers' events. `agentsAreBack` is false while they may not yet have found a server that has just started.
 */
export async function judgeDue(
  { db, now }: OpenWork,
  clientId: string,
  agentsAreBack: boolean,
): Promise<Judged[]> {
  const { rows } = await db.execute<Judged>(sql`
    with due as materialized (
      select firing.*, date_time + wait_minutes * interval '1 minute' as deadline,
        case when state = 'waiting' then ${ENDED_AT} else ended_at end as ending
      from (
        select * from alert_firing where client_id = ${clientId} and due_at <= ${now}
        order by due_at, alarm_priority desc, event_id limit ${FIRINGS_IN_CHUNK}
      ) firing
    ), judged as materialized (
      select alert_firing_id, ending, escalate_minutes, (deadline <= ${SECURED_AT}) is true as is_old, case
        when state = 'fired' then
          case when enabled and escalate_minutes is not null and ${IS_UNACKNOWLEDGED} then 'escalated' else 'kept' end
        when enabled is not true then 'cancelled'
        when firing.client_id <> event_client_id and not ${isAppointed(sql`firing.client_id`, sql`firing.site_id`, now)}
          then 'cancelled'
        when firing.wait_minutes = 0 then 'fired'
        -- Only the server logs this, and while it was itself stopped no controller could have come back.
        when event_type = 'controller-offline' then
          case when ending is not null or not exists (
            select from event join controller using (controller_id) where event.client_id = firing.event_client_id
              and (event_id, date_time) = (firing.event_id, firing.date_time)
          ) then 'cleared' when ${agentsAreBack} then 'fired' else 'kept' end
        when ending <= deadline then 'cleared'
        when ${isCatchingUp(now)} then 'kept'
        else 'fired' end as outcome
      from due firing left join alert_trigger using (alert_trigger_id)
    )
    update alert_firing firing set
      state = case outcome when 'kept' then state else outcome end,
      ended_at = ending,
      fired_at = case outcome when 'fired' then ${now}::timestamptz else fired_at end,
      due_at = case
        when outcome = 'fired' and not is_old then ${now}::timestamptz + escalate_minutes * interval '1 minute'
        when outcome = 'kept' and state = 'waiting' then ${addMs(now, SETTLE_MS)}::timestamptz end
    from judged where firing.alert_firing_id = judged.alert_firing_id
    returning firing.alert_firing_id as "alertFiringId", alert_trigger_id as "alertTriggerId", event_id as "eventId",
      site_id as "siteId", is_old as "isOld", outcome`)
  return rows
}
