import { and, eq, not } from 'drizzle-orm'
import type { OutputOf, ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { passkeyApi } from '#contracts/ways-in.ts'
import { asHolder } from '#modules/account/index.ts'
import { deliverSession, startSession } from '#modules/identity/index.ts'
import { type Refused, unauthenticated } from '#platform/errors.ts'
import type { PublicContext } from '#platform/http/handler.ts'
import { user } from '#schema/identity.ts'
import { passkey } from '#schema/sign-on.ts'
import { Ceremonies } from './ceremonies.ts'
import { requireRelyingParty } from './relying-party.ts'

type Api = typeof passkeyApi

const challenges = new Ceremonies<true>('passkey sign-in')

/** An unknown passkey, a disabled user and a wrong answer all get the same. */
const notAccepted = (): Refused =>
  unauthenticated('That passkey was not accepted. It may have been removed. Try again, or use your password')

export async function beginPasskeySignIn({ platform }: PublicContext): Promise<OutputOf<Api['beginSignIn']>> {
  const { askToSign } = await import('./web-authn.ts')
  const options = await askToSign(requireRelyingParty(platform))
  await platform.transactions.acrossClients('sign-in', (work) =>
    challenges.begin(work, [options.challenge], true),
  )
  return options
}

/** No PIN follows: the device is one factor, and unlocking it is the other. */
export async function signInWithPasskey(
  context: PublicContext,
  answer: ParsedInputOf<Api['signIn']>,
): Promise<OutputOf<Api['signIn']>> {
  const { platform } = context
  const party = requireRelyingParty(platform)
  const { challengeIn, verifySigned } = await import('./web-authn.ts')
  const [found] = await platform.transactions.acrossClients('sign-in', async (work) => {
    if (!(await challenges.spend(work, [challengeIn(answer.response)]))) return []
    return work.db
      .select({ key: passkey, account: user })
      .from(passkey)
      .innerJoin(user, eq(user.userId, passkey.userId))
      .where(and(eq(passkey.credentialId, answer.id), not(user.isDisabled)))
  })
  const used = found && (await verifySigned(party, answer, found.key))
  if (!found || !used) throw notAccepted()

  const { passkeyId, userId, counter } = found.key
  const token = await platform.transactions.acrossClients('sign-in', async (work) => {
    await asHolder(work, found.account, async ({ db, now }) => {
      const stillHeld = await db
        .update(passkey)
        .set({ ...used, lastUsedAt: now })
        .where(and(eq(passkey.passkeyId, passkeyId), eq(passkey.counter, counter)))
        .returning()
      if (stillHeld.length === 0) throw notAccepted()
    })
    return startSession(work, userId, context, { method: 'passkey', passkeyId })
  })
  return deliverSession(context, token)
}
