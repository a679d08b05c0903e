import { and, eq } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Arrival, signOnApi } from '#contracts/sign-on.ts'
import { asHolder, askForPin, beginGuess, findHolder } from '#modules/account/index.ts'
import { deliverSession, markSignedOn, startSession, type UserRow } from '#modules/identity/index.ts'
import type { Db, OpenWork } from '#platform/database/work.ts'
import { type Refused, unauthenticated } from '#platform/errors.ts'
import type { PublicContext } from '#platform/http/handler.ts'
import { randomToken } from '#platform/secrets.ts'
import { user } from '#schema/identity.ts'
import { signOnLink } from '#schema/sign-on.ts'
import { Ceremonies } from './ceremonies.ts'
import { type Visit, visits } from './leave-for-provider.ts'
import { isLinkOf, link } from './links.ts'
import type { ProvedIdentity } from './open-id/code-flow.ts'
import { holdProvider } from './providers.ts'

type Api = typeof signOnApi

/** Someone for whom their provider has vouched. */
interface Vouched extends Pick<Visit, 'provider' | 'next'> {
  clientId: string
  identity: ProvedIdentity
}

/** By the browser's cookie. */
const secondSteps = new Ceremonies<Vouched>('second step')

const lapsed = (): Refused =>
  unauthenticated('This sign-in has been used, has expired, or was begun in another browser. Start again')

/** It is the same for a disabled user, and whether or not anyone has the e-mail address that the provider gave. */
const notLinked = (): Refused =>
  unauthenticated(
    'That account is not linked to a Lintel user who can sign in. Sign in with your password, and link it under My account',
  )

async function findLinked(db: Db, { clientId, identity }: Vouched): Promise<UserRow> {
  const [found] = await db
    .select({ row: user })
    .from(signOnLink)
    .innerJoin(user, eq(user.userId, signOnLink.userId))
    .where(and(eq(signOnLink.clientId, clientId), isLinkOf(identity)))
  if (!found || found.row.isDisabled) throw notLinked()
  return found.row
}

async function admit(
  context: PublicContext,
  vouched: Vouched,
  account: UserRow,
  passSecondStep?: (work: OpenWork) => Promise<void>,
): Promise<Arrival> {
  const { identity, provider, next } = vouched
  const token = await context.platform.transactions.acrossClients('sign-in', async (work) => {
    await holdProvider(work, provider)
    await passSecondStep?.(work)
    await asHolder(work, account, async ({ db, now }) => {
      const used = await db
        .update(signOnLink)
        .set({ lastUsedAt: now, account: identity.account })
        .where(and(eq(signOnLink.userId, account.userId), isLinkOf(identity)))
        .returning()
      if (used.length === 0) throw notLinked()
    })
    return startSession(work, account.userId, context, { method: 'single-sign-on' })
  })
  context.setDeviceCookie(null)
  return { next, ...deliverSession(context, token) }
}

async function signIn(context: PublicContext, vouched: Vouched): Promise<Arrival> {
  const { platform } = context
  const account = await platform.transactions.readAcrossClients('sign-in', (db) => findLinked(db, vouched))
  if (account.twoFactorType === 'none') return admit(context, vouched, account)

  const pinRequired = await askForPin(platform, account, account.twoFactorType)
  const browser = randomToken()
  await platform.transactions.acrossClients('sign-in', (work) => secondSteps.begin(work, [browser], vouched))
  context.setDeviceCookie(browser)
  return { next: vouched.next, pinRequired }
}

async function finishLink(
  context: PublicContext,
  { provider, identity, next }: Vouched,
  { userId, version, sessionId }: NonNullable<Visit['linking']>,
): Promise<Arrival> {
  await context.platform.transactions.acrossClients('sign-in', async (work) => {
    await holdProvider(work, provider)
    const holder = await findHolder(work.db, and(eq(user.userId, userId), eq(user.version, version)))
    if (!holder) throw lapsed()
    await asHolder(work, holder.user, (home, row) => link(home, row, identity))
    if (!(await markSignedOn(work, sessionId))) throw lapsed()
  })
  context.setDeviceCookie(null)
  return { next }
}

export async function finishSignOn(
  context: PublicContext,
  input: ParsedInputOf<Api['finish']>,
): Promise<Arrival> {
  const { platform, deviceSecret: browser = '' } = context
  const { transactions } = platform
  const query = new URLSearchParams(input.query)
  const visit = await transactions.acrossClients('sign-in', (work) =>
    visits.spend(work, [browser, query.get('state') ?? '']),
  )
  if (!visit) throw lapsed()

  const settings = await transactions.acrossClients('sign-in', (work) => holdProvider(work, visit.provider))
  const { hearProvider } = await import('./open-id/code-flow.ts')
  const identity = await hearProvider(platform, settings, visit.expected, query)
  const vouched = { provider: visit.provider, next: visit.next, clientId: settings.clientId, identity }
  return visit.linking ? finishLink(context, vouched, visit.linking) : signIn(context, vouched)
}

export async function takeSecondStep(
  context: PublicContext,
  { pin }: ParsedInputOf<Api['secondStep']>,
): Promise<Arrival> {
  const { platform, deviceSecret: browser = '' } = context
  const { vouched, account } = await platform.transactions.acrossClients('sign-in', async (work) => {
    const found = await secondSteps.find(work, [browser])
    if (!found) throw lapsed()
    return { vouched: found, account: await findLinked(work.db, found) }
  })
  const type = account.twoFactorType
  if (type === 'none') throw lapsed()
  if (!pin) return { next: vouched.next, pinRequired: await askForPin(platform, account, type) }

  const passSecondFactor = await beginGuess(platform, account, type, pin)
  return admit(context, vouched, account, async (work) => {
    if (!(await secondSteps.spend(work, [browser]))) throw lapsed()
    await passSecondFactor(work)
  })
}
