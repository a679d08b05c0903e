import { and, countDistinct, eq, sql } from 'drizzle-orm'
import pluralize from 'pluralize'
import type { alertPersonApi } from '#contracts/alert-people.ts'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Usage } from '#contracts/core/fields.ts'
import { checkOwningSite, owningSiteForNew } from '#modules/sites/index.ts'
import { unlinkAlertPerson } from '#modules/users/index.ts'
import { conflict, invalid, only } from '#platform/errors.ts'
import { requirePermission } from '#platform/http/actor.ts'
import type { Context } from '#platform/http/handler.ts'
import { describeUse, examplesOf } from '#platform/records/dependants.ts'
import { RecordStore } from '#platform/records/record-store.ts'
import { findRow, referencedRow } from '#platform/records/references.ts'
import { alertNotice, alertPerson, alertRecipient, alertTrigger } from '#schema/alerts.ts'
import { timeProfile } from '#schema/time-profiles.ts'
import { HEARS_OF_CUSTOMERS, readPerson } from './read-people.ts'
import { checkReportsOf, reportsSentTo } from './reports-sent.ts'
import { takeAlertsTurn } from './runner.ts'
import { type PersonRow, whyNotTold } from './trigger-rules.ts'
import { lockTrigger, requireCustomers, setPeople, triggers } from './write-triggers.ts'

type Key = { alertPersonId: string }

export const people = new RecordStore(alertPerson, {
  label: (row) => row.name,
  clashes: {
    alert_person_name_unique: { property: 'name', message: 'Name is already used by another alert person' },
  },
})

export async function createPerson(
  context: Context,
  { alertTriggerIds = [], ...values }: ParsedInputOf<typeof alertPersonApi.create>,
): Promise<PersonRow> {
  if (values.timeProfileId) await referencedRow(context, timeProfile, values.timeProfileId, 'timeProfileId')
  const row = await people.insert(context, {
    ...values,
    siteId: await owningSiteForNew(context, values.siteId),
  })
  await setTriggers(context, row, alertTriggerIds)
  return row
}

export async function updatePerson(
  context: Context,
  { alertPersonId, version, alertTriggerIds, ...changes }: ParsedInputOf<typeof alertPersonApi.update>,
): Promise<PersonRow> {
  const before = await lockPerson(context, alertPersonId, version)
  await checkOwningSite(context, changes.siteId)
  if (changes.timeProfileId) await referencedRow(context, timeProfile, changes.timeProfileId, 'timeProfileId')
  const row = await people.update(context, before, changes)
  await checkReportsOf(context, before, row)
  // What they had yet to hear may be of sites that their new site's staff cannot see.
  if (row.siteId && row.siteId !== before.siteId)
    await context.db.delete(alertNotice).where(eq(alertNotice.alertPersonId, alertPersonId))
  return alertTriggerIds && (await setTriggers(context, row, alertTriggerIds))
    ? people.touch(context, row)
    : row
}

/** For a change to where their alerts go. */
export async function lockPerson(
  context: Context,
  alertPersonId: string,
  version?: number,
): Promise<PersonRow> {
  await takeAlertsTurn(context)
  const row = await people.lock(context, alertPersonId, version)
  const hearsOfCustomers = and(eq(alertPerson.alertPersonId, alertPersonId), HEARS_OF_CUSTOMERS)
  if ((await context.db.$count(alertPerson, hearsOfCustomers)) > 0) requireCustomers(context)
  return row
}

/** Each is an edit of that trigger, and is checked and audited as one. Returns whether any changed. */
async function setTriggers(context: Context, person: PersonRow, wanted: readonly string[]): Promise<boolean> {
  const { alertPersonId } = person
  const held = (await readPerson(context, person)).alertTriggerIds
  const changed = [...new Set([...wanted, ...held])].filter((id) => wanted.includes(id) !== held.includes(id))
  for (const alertTriggerId of changed) {
    requirePermission(context.actor, 'ALERTTRIGGER_EDIT')
    await referencedRow(context, alertTrigger, alertTriggerId, 'alertTriggerIds')
    const trigger = await lockTrigger(context, alertTriggerId)
    const isJoining = wanted.includes(alertTriggerId)
    const obstacle = isJoining && whyNotTold(trigger, person)
    if (obstacle) throw invalid('alertTriggerIds', obstacle)

    const recipients = await context.db
      .select()
      .from(alertRecipient)
      .where(and(eq(alertRecipient.alertTriggerId, alertTriggerId), eq(alertRecipient.isEscalation, false)))
    const others = recipients.map((it) => it.alertPersonId).filter((id) => id !== alertPersonId)
    await setPeople(context, trigger, { alertPersonIds: isJoining ? [...others, alertPersonId] : others })
    await triggers.touch(context, trigger)
  }
  return changed.length > 0
}

export async function usageOfPerson(context: Context, { alertPersonId }: Key): Promise<Usage> {
  await findRow(context, alertPerson, alertPersonId)
  const { count } = only(
    await context.db
      .select({ count: countDistinct(alertRecipient.alertTriggerId) })
      .from(alertRecipient)
      .where(eq(alertRecipient.alertPersonId, alertPersonId)),
  )
  const isTheirs = sql`alert_person_id = ${alertPersonId}`
  const uses = [
    { count, what: 'alert trigger', examples: await examplesOf(context, 'alert_recipient', isTheirs) },
    {
      count: (await reportsSentTo(context, alertPersonId)).length,
      what: 'scheduled report',
      examples: await examplesOf(context, 'report_recipient', isTheirs),
    },
  ]
  return {
    uses: uses.filter((it) => it.count > 0).map((it) => ({ ...it, what: pluralize(it.what, it.count) })),
  }
}

export async function deletePerson(context: Context, key: Key): Promise<void> {
  await takeAlertsTurn(context)
  const row = await people.lock(context, key.alertPersonId)
  const [use] = (await usageOfPerson(context, key)).uses
  if (use) throw conflict(`${row.name} cannot be deleted, as they are told by ${describeUse(use)}`)
  await unlinkAlertPerson(context, row.alertPersonId)
  await people.remove(context, row)
}
