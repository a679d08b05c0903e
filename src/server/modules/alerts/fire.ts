import { eq, type SQL, sql } from 'drizzle-orm'
import type { AlarmPriority } from '#domain/events/event-types.ts'
import { raiseAlarms } from '#modules/alarms/index.ts'
import { isAnyOf, uuidArray } from '#platform/database/columns.ts'
import { insertRows } from '#platform/database/many-rows.ts'
import type { ClientWork, Work } from '#platform/database/work.ts'
import { alertNotice, alertPerson, alertRecipient, alertTrigger } from '#schema/alerts.ts'
import type { Judged } from './judge.ts'
import { IS_REACHABLE } from './reachable.ts'
import { withinHours } from './site-hours.ts'

const triggerIdsOf = (firings: readonly Judged[]): string[] => [
  ...new Set(firings.map((it) => it.alertTriggerId)),
]

function isEventOf(firings: readonly Judged[]): SQL {
  return sql`event.event_id = any(${sql.param(firings.map((it) => it.eventId))}::bigint[])`
}

/** An installer's trigger raises nothing: its customers' alarms are their own. */
export async function raiseFired(work: ClientWork, fired: readonly Judged[]): Promise<void> {
  const triggers = await work.db
    .select()
    .from(alertTrigger)
    .where(isAnyOf(alertTrigger.alertTriggerId, triggerIdsOf(fired)))
  const raisings = new Map<string, { alarmPriority: AlarmPriority; cause: string; firings: Judged[] }>()
  for (const { alertTriggerId, name, alarmPriority, fobId } of triggers.filter(
    (it) => !it.watchesCustomers,
  )) {
    // The name of a trigger on one fob may well be its holder's.
    const cause = fobId ? 'A trigger watches this fob' : `Trigger: ${name}`
    const key = `${alarmPriority} ${cause}`
    const firings = fired
      .filter((it) => it.alertTriggerId === alertTriggerId)
      .concat(raisings.get(key)?.firings ?? [])
    raisings.set(key, { alarmPriority, cause, firings })
  }
  // The alarms' own consumer may be raising the same events. Taking those first, in its order, avoids a deadlock.
  if (raisings.size > 1) await raiseAlarms(work, sql`${isEventOf(fired)} and event.alarm_priority > 0`)
  for (const { firings, ...raising } of raisings.values())
    await raiseAlarms(work, isEventOf(firings), raising)
}

/** Leaves a notice for each person who is on call now, however long ago the event was. */
export async function leaveNotices(
  { db, now }: Work,
  clientId: string,
  firings: readonly Judged[],
): Promise<void> {
  const recipients = await db
    .select({
      alertTriggerId: alertRecipient.alertTriggerId,
      alertPersonId: alertRecipient.alertPersonId,
      isEscalation: alertRecipient.isEscalation,
      onlySiteId: alertPerson.siteId,
      timeProfileId: alertPerson.timeProfileId,
    })
    .from(alertRecipient)
    .innerJoin(alertPerson, eq(alertPerson.alertPersonId, alertRecipient.alertPersonId))
    .where(sql`${isAnyOf(alertRecipient.alertTriggerId, triggerIdsOf(firings))} and ${IS_REACHABLE}`)
  const wanted = firings.flatMap(({ alertFiringId, alertTriggerId, siteId, outcome }) =>
    recipients
      .filter((it) => it.alertTriggerId === alertTriggerId && it.isEscalation === (outcome === 'escalated'))
      .filter((it) => it.onlySiteId === null || it.onlySiteId === siteId)
      .map((it) => ({ ...it, alertFiringId, siteId, clientId, dueAt: now })),
  )
  const notices = await withinHours(db, wanted, () => Date.parse(now))
  if (notices.length === 0) return
  await insertRows(db, alertNotice, notices)
  await db.execute(sql`
    update alert_firing set told_count = told_count + added from (
      select id, count(*) as added from unnest(${uuidArray(notices.map((it) => it.alertFiringId))}) id group by id
    ) counted where alert_firing_id = id`)
}
