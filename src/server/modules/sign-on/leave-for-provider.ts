import { eq } from 'drizzle-orm'
import type { OutputOf, ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Departure, signOnApi } from '#contracts/sign-on.ts'
import { readOwnWithPassword } from '#modules/account/index.ts'
import type { UserRow } from '#modules/identity/index.ts'
import { conflict, forbidden, invalid } from '#platform/errors.ts'
import type { PublicContext, WaitingContext } from '#platform/http/handler.ts'
import { randomToken } from '#platform/secrets.ts'
import { client } from '#schema/clients.ts'
import { signOnLink } from '#schema/sign-on.ts'
import { Ceremonies } from './ceremonies.ts'
import { ALREADY_LINKED } from './links.ts'
import type { Expected } from './open-id/code-flow.ts'
import { findOffered, type ProviderEdition, type ProviderRow } from './providers.ts'

type Api = typeof signOnApi

export interface Visit {
  provider: ProviderEdition
  expected: Expected
  next: string
  /** Who is linking their account, and in which session. Without it, someone is signing in. */
  linking?: Pick<UserRow, 'userId' | 'version'> & { sessionId: string }
}

/** By the browser's cookie and the state. */
export const visits = new Ceremonies<Visit>('visit to a provider')

function offeredTo({ platform }: PublicContext, domain: string): ReturnType<typeof findOffered> {
  return platform.transactions.readAcrossClients('sign-in', (db) =>
    findOffered(db, eq(client.domain, domain)),
  )
}

export async function readOffer(
  context: PublicContext,
  { domain }: ParsedInputOf<Api['offer']>,
): Promise<OutputOf<Api['offer']>> {
  const found = await offeredTo(context, domain)
  if (!found) return { offer: null }
  const { name, issuer } = found.provider
  return { offer: { name, clientName: found.client.name, host: new URL(issuer).host } }
}

async function leave(
  context: PublicContext,
  provider: ProviderRow,
  purpose: Pick<Visit, 'next' | 'linking'>,
): Promise<Departure> {
  const { platform } = context
  const { askProvider } = await import('./open-id/code-flow.ts')
  // On a shared computer, whoever was left signed in at the provider must not be linked unasked.
  const { url, expected } = await askProvider(platform, provider, { afresh: purpose.linking !== undefined })
  const { identityProviderId, version } = provider
  const browser = randomToken()
  await platform.transactions.acrossClients('sign-in', (work) =>
    visits.begin(work, [browser, expected.state], {
      ...purpose,
      provider: { identityProviderId, version },
      expected,
    }),
  )
  context.setDeviceCookie(browser)
  return { url, origin: platform.publicUrl() }
}

export async function beginSignOn(
  context: PublicContext,
  { domain, next }: ParsedInputOf<Api['begin']>,
): Promise<Departure> {
  const found = await offeredTo(context, domain)
  if (!found) throw invalid('domain', 'This domain has no single sign-on')
  return leave(context, found.provider, { next })
}

export async function beginLink(
  context: WaitingContext,
  { currentPassword, next }: ParsedInputOf<Api['beginLink']>,
): Promise<Departure> {
  const { platform, actor } = context
  const { user } = await readOwnWithPassword(context, currentPassword)
  // Someone else chose it, so it does not show who is asking.
  if (user.forceChangePassword) throw forbidden('You must change your password before you go on')

  const { userId, clientId, version } = user
  const { found, linkCount } = await platform.transactions.readAcrossClients('session', async (db) => ({
    found: await findOffered(db, eq(client.clientId, clientId)),
    linkCount: await db.$count(signOnLink, eq(signOnLink.userId, userId)),
  }))
  if (!found) throw conflict('Your organisation does not offer single sign-on')
  if (linkCount > 0) throw conflict(ALREADY_LINKED)
  return leave(context, found.provider, { next, linking: { userId, version, sessionId: actor.sessionId } })
}
