import { eq } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { registrationApi } from '#contracts/registrations.ts'
import { TRIAL_DAYS } from '#domain/accounts/client-settings.ts'
import { createClient, findClashes } from '#modules/clients/index.ts'
import { ADMINISTRATORS, createUser, hashNewPassword, type UserRow } from '#modules/identity/index.ts'
import { sendMail } from '#modules/messages/index.ts'
import { addMs, DAY_MS, HOUR_MS } from '#platform/clock.ts'
import { sameText } from '#platform/database/columns.ts'
import { type ClientWork, type Db, type OpenWork, SYSTEM } from '#platform/database/work.ts'
import { forbidden, Invalid } from '#platform/errors.ts'
import type { PublicContext } from '#platform/http/handler.ts'
import type { Manifest, Platform } from '#platform/platform.ts'
import { client } from '#schema/clients.ts'
import { user } from '#schema/identity.ts'
import { spendAllowance } from './allowances.ts'
import { type RegistrationRow, registrations } from './registration-store.ts'
import { sendVerification } from './verification.ts'

type Applicant = Omit<ParsedInputOf<typeof registrationApi.register>, 'password'>

const ATTEMPTS_AN_HOUR = 20
const MAILS_AN_HOUR = 3

/** Before set-up there is no provider to approve anyone. */
export async function isRegistrationOpen({ config, transactions }: Platform): Promise<boolean> {
  if (!config.registration) return false
  const providers = await transactions.readAcrossClients('registration', async (db) =>
    db.$count(client, eq(client.isProvider, true)),
  )
  return providers > 0
}

export async function register(
  { platform, address }: PublicContext,
  { password, ...applicant }: ParsedInputOf<typeof registrationApi.register>,
): Promise<{ email: string }> {
  const { transactions, manifests } = platform
  const { email } = applicant
  if (!(await isRegistrationOpen(platform))) throw forbidden('Registration is closed')
  const fromAddress = { key: `register from ${address}`, attempts: ATTEMPTS_AN_HOUR, windowMs: HOUR_MS }
  await spendAllowance(platform, fromAddress, 'attempts to register')

  // Everything that can be refused comes before the e-mail address is looked at, so that no refusal tells of it.
  await transactions.readAcrossClients('registration', (db) => requireFreeNames(db, applicant))
  const passwordHash = await hashNewPassword(password)
  const toEmail = { key: `register as ${email}`, attempts: MAILS_AN_HOUR, windowMs: HOUR_MS }
  await spendAllowance(platform, toEmail, 'attempts to register')

  await transactions.acrossClients('registration', async (work) => {
    const [holder] = await work.db.select().from(user).where(eq(user.email, email))
    if (holder)
      return work.withinClient(holder.clientId, SYSTEM, (inside) => tellHolder(inside, holder, email))
    const row = await startTrial(work, manifests, applicant, passwordHash)
    return work.withinClient(row.clientId, SYSTEM, (inside) => sendVerification(inside, row))
  })
  return { email }
}

async function requireFreeNames(db: Db, { clientName, username }: Applicant): Promise<void> {
  const clashes = await findClashes(db, { name: clientName })
  const problems = clashes.map(({ message }) => ({ property: 'clientName', message }))
  if ((await db.$count(user, sameText(user.username, username))) > 0) {
    problems.push({ property: 'username', message: 'Username is already in use' })
  }
  if (problems.length > 0) throw new Invalid(problems)
}

/** The client is a site owner until it is approved, so that nobody can appoint it as an installer before then. */
export async function startTrial(
  work: OpenWork,
  manifests: readonly Manifest[],
  { clientName, isEngineer, ...person }: Applicant,
  passwordHash: string,
): Promise<RegistrationRow> {
  const { email, firstName, surname } = person
  const displayName = `${firstName} ${surname}`
  const author = { userId: null, displayName }
  const trialEndsAt = addMs(work.now, TRIAL_DAYS * DAY_MS)
  const clientId = await createClient(work, manifests, author, { name: clientName, email, trialEndsAt })
  return work.withinClient(clientId, author, async (inside) => {
    const { userId } = await createUser(inside, {
      ...person,
      displayName,
      passwordHash,
      roleName: ADMINISTRATORS,
    })
    return registrations.insert(inside, { userId, email, isEngineer })
  })
}

function tellHolder(work: ClientWork, { userId, username }: UserRow, email: string): Promise<void> {
  return sendMail(work, {
    to: email,
    userId,
    subject: 'You already have a Lintel account',
    paragraphs: [
      'Someone has just tried to register for Lintel with this e-mail address. It already has an account, so no new one was made.',
      `If it was you, sign in as ${username}, or register another organisation with a different address. If it was not, you need do nothing.`,
    ],
    action: { label: 'Sign in', path: '/login' },
  })
}
