import { eq } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Registration, registrationApi } from '#contracts/registrations.ts'
import { missingDetailsOf, TRIAL_DAYS } from '#domain/accounts/client-settings.ts'
import { ON_TRIAL, statusOf } from '#domain/accounts/registration.ts'
import { readStandings } from '#modules/identity/index.ts'
import { sendMail } from '#modules/messages/index.ts'
import { addMs, DAY_MS } from '#platform/clock.ts'
import { type ClientWork, SYSTEM } from '#platform/database/work.ts'
import { invalid } from '#platform/errors.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { job } from '#platform/jobs/job.ts'
import { findRow } from '#platform/records/references.ts'
import { client } from '#schema/clients.ts'
import { publicRegistration } from '#schema/registrations.ts'
import { readRegistration, STATUS } from './read-registrations.ts'
import { type RegistrationRow, registrations, setStanding, takeStep } from './registration-store.ts'

// What the provider's staff do with a registration.

const LONGEST_TRIAL_DAYS = 365
const SIGN_IN = { label: 'Sign in', path: '/login' }

/** Runs in the registrant's client, whose audit log then shows what staff did. */
export function review(
  { platform, actor }: WaitingContext,
  { publicRegistrationId, version }: { publicRegistrationId: string; version?: number | undefined },
  run: (work: ClientWork, row: RegistrationRow) => Promise<unknown>,
): Promise<Registration> {
  return platform.transactions.acrossClients('staff', async (work) => {
    const { clientId } = await readRegistration(work, actor, publicRegistrationId)
    const author =
      (await readStandings(work.db, actor.userId, [clientId], new Date(work.now))).get(clientId) ?? actor
    await work.withinClient(clientId, author, async (inside) =>
      run(inside, await registrations.lock(inside, publicRegistrationId, version)),
    )
    return readRegistration(work, actor, publicRegistrationId)
  })
}

export async function amend(
  work: ClientWork,
  row: RegistrationRow,
  { isEngineer, notes, trialEndsAt }: ParsedInputOf<typeof registrationApi.update>,
): Promise<void> {
  const isOnTrial = ON_TRIAL.includes(statusOf(row))
  if (!isOnTrial && isEngineer !== undefined && isEngineer !== row.isEngineer) {
    throw invalid('isEngineer', 'This registration has been decided. Change the kind on the client')
  }
  if (trialEndsAt !== undefined) {
    const endsAt = new Date(trialEndsAt).toISOString()
    if (!isOnTrial)
      throw invalid('trialEndsAt', 'This registration has been decided, so it has no trial to extend')
    if (endsAt <= work.now || endsAt > addMs(work.now, LONGEST_TRIAL_DAYS * DAY_MS)) {
      throw invalid('trialEndsAt', 'The trial must end within the next year')
    }
    await setStanding(work, { trialEndsAt: endsAt })
  }
  await registrations.update(work, row, { isEngineer, notes })
}

export async function approve(work: ClientWork, before: RegistrationRow): Promise<void> {
  const row = await takeStep(work, before, 'approve')
  await setStanding(work, { trialEndsAt: null, isEngineer: row.isEngineer })
  await completeIfReady(work, row)
  const { name } = await findRow(work, client, work.clientId)
  await sendMail(work, {
    to: row.email,
    userId: row.userId,
    subject: 'Your Lintel account has been approved',
    paragraphs: [
      `${name} has been approved as ${row.isEngineer ? 'an installer' : 'a site owner'}. Your trial is over, and everything that you set up during it stays.`,
      ...(row.isEngineer
        ? ['You can now set up customers, and site owners can appoint you to their sites.']
        : []),
    ],
    action: SIGN_IN,
  })
}

export async function cancel(
  work: ClientWork,
  before: RegistrationRow,
  { reason }: ParsedInputOf<typeof registrationApi.cancel>,
): Promise<void> {
  const row = await takeStep(work, before, 'cancel')
  const { trialEndsAt } = await findRow(work, client, work.clientId)
  if (!trialEndsAt || trialEndsAt > work.now) await setStanding(work, { trialEndsAt: work.now })
  await sendMail(work, {
    to: row.email,
    userId: row.userId,
    subject: 'Your Lintel registration has been cancelled',
    paragraphs: [
      'Your registration has been cancelled, and your trial has ended.',
      ...(reason ? [`The reason given: ${reason}`] : []),
      'Any doors that you set up go on working, and an administrator can still sign in to block a fob.',
    ],
  })
}

export async function reopen(work: ClientWork, before: RegistrationRow): Promise<void> {
  const row = await takeStep(work, before, 'reopen')
  await setStanding(work, { trialEndsAt: addMs(work.now, TRIAL_DAYS * DAY_MS) })
  await sendMail(work, {
    to: row.email,
    userId: row.userId,
    subject: 'Your Lintel registration has been reopened',
    paragraphs: [`Your registration has been reopened, with a new trial of ${TRIAL_DAYS} days.`],
    action: SIGN_IN,
  })
}

async function completeIfReady(work: ClientWork, row: RegistrationRow): Promise<void> {
  const missing = missingDetailsOf(await findRow(work, client, work.clientId))
  if (missing.length === 0 && statusOf(row) === 'approved') await takeStep(work, row, 'complete')
}

/** An approved registration is completed once its client's details are. Nothing but the staff's list depends on it. */
export const completeRegistrations = job({
  name: 'complete-registrations',
  cron: '*/10 * * * *',
  run: ({ transactions }) =>
    transactions.acrossClients('scheduled-job', async (work) => {
      const approved = await work.db
        .select()
        .from(publicRegistration)
        .innerJoin(client, eq(client.clientId, publicRegistration.clientId))
        .where(eq(STATUS, 'approved'))
      for (const { public_registration: row } of approved.filter(
        (it) => missingDetailsOf(it.client).length === 0,
      )) {
        await work.withinClient(row.clientId, SYSTEM, async (inside) =>
          completeIfReady(inside, await registrations.lock(inside, row.publicRegistrationId)),
        )
      }
    }),
})
