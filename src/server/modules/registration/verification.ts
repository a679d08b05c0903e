import { and, eq } from 'drizzle-orm'
import { VERIFY_PREFIX } from '#contracts/registrations.ts'
import { TRIAL_DAYS } from '#domain/accounts/client-settings.ts'
import { statusOf } from '#domain/accounts/registration.ts'
import { requireEditing } from '#modules/clients/index.ts'
import { inClient, isReachableBy, issueCode, spendCode } from '#modules/identity/index.ts'
import { sendMail } from '#modules/messages/index.ts'
import { DAY_MS, HOUR_MS } from '#platform/clock.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { conflict, notFound, Refused } from '#platform/errors.ts'
import { requirePermission } from '#platform/http/actor.ts'
import type { Context, PublicContext, WaitingContext } from '#platform/http/handler.ts'
import { client } from '#schema/clients.ts'
import { user } from '#schema/identity.ts'
import { publicRegistration } from '#schema/registrations.ts'
import { spendAllowance } from './allowances.ts'
import { type RegistrationRow, registrations, takeStep } from './registration-store.ts'

const LINK_LASTS_MS = TRIAL_DAYS * DAY_MS
const RESENDS_AN_HOUR = 3

/** Nobody has proved this address yet, so the mail holds nothing that the registrant typed. */
export async function sendVerification(work: ClientWork, { userId, email }: RegistrationRow): Promise<void> {
  const { code, expiresAt } = await issueCode(work, {
    userId,
    purpose: 'verify-email',
    lastsMs: LINK_LASTS_MS,
  })
  await sendMail(work, {
    to: email,
    userId,
    expiresAt,
    subject: 'Verify your e-mail address',
    paragraphs: [
      'This address was given to register for a trial of Lintel. Verify it, so that you can apply for a full account.',
      `The link works once, for ${TRIAL_DAYS} days. If you did not register, do not use it.`,
    ],
    action: { label: 'Verify my e-mail address', path: `/register/${VERIFY_PREFIX}${code}` },
  })
}

export function verify({ platform }: PublicContext, { reference }: { reference: string }): Promise<void> {
  const deadLink = new Refused(
    404,
    'This link has been used or replaced, or has expired. Sign in to send a new one',
  )
  if (!reference.startsWith(VERIFY_PREFIX)) throw deadLink

  return platform.transactions.acrossClients('registration', async (work) => {
    const code = await spendCode(work, 'verify-email', reference.slice(VERIFY_PREFIX.length))
    if (!code) throw deadLink
    const { userId, clientId } = code
    await work.withinClient(clientId, { userId, displayName: 'The registrant' }, async (inside) => {
      const [row] = await inside.db.select().from(publicRegistration).for('no key update')
      if (row?.userId !== userId) throw deadLink
      await takeStep(inside, row, 'verify')
    })
  })
}

/** To the address that the registrant has now, which lets them put a mistyped one right. */
export async function resendVerification(
  context: WaitingContext,
  { publicRegistrationId }: { publicRegistrationId: string },
): Promise<{ email: string }> {
  const clientId = await findClientToResendIn(context, publicRegistrationId)
  const allowance = { key: `resend ${publicRegistrationId}`, attempts: RESENDS_AN_HOUR, windowMs: HOUR_MS }
  await inClient(context, clientId, [], async ({ actor }) => {
    if (actor.wayIn === 'staff') requirePermission(actor, 'PUBLICREGISTRATION_EDIT')
    else requireEditing(actor)
  })
  await spendAllowance(context.platform, allowance, 'verification e-mails')

  return inClient(context, clientId, [], async (work) => {
    const before = await registrations.lock(work, publicRegistrationId)
    if (statusOf(before) !== 'created') throw conflict('This registration is not waiting to be verified')
    const row = await registrations.update(work, before, await recipientOf(work, before))
    await sendVerification(work, row)
    registrations.audit(work, row, 'resend')
    return { email: row.email }
  })
}

async function findClientToResendIn({ platform, actor }: WaitingContext, id: string): Promise<string> {
  const isReachable = isReachableBy(actor, platform.clock.now().toISOString())
  const [row] = await platform.transactions.readAcrossClients('registration', (db) =>
    db
      .select({ clientId: client.clientId })
      .from(publicRegistration)
      .innerJoin(client, eq(client.clientId, publicRegistration.clientId))
      .where(and(eq(publicRegistration.publicRegistrationId, id), isReachable)),
  )
  // A user who is limited to some sites has no part in the account.
  if (!row || actor.siteIds) throw notFound('public registration')
  return row.clientId
}

/** If the registrant has gone, the colleague who asks takes their place. */
async function recipientOf(
  { db, actor }: Context,
  row: RegistrationRow,
): Promise<{ userId: string; email: string }> {
  for (const userId of [row.userId, actor.userId]) {
    const [found] = await db.select().from(user).where(eq(user.userId, userId))
    if (found?.email) return { userId, email: found.email }
  }
  throw conflict('There is no e-mail address to send it to. Add one under My account')
}
