import { and, count, eq, isNotNull, not } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Finding, SignOnSettings, signOnSettingsApi } from '#contracts/sign-on.ts'
import { endSessionsBegunWith } from '#modules/identity/index.ts'
import { takeTurn } from '#platform/database/take-turn.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { forbidden, invalid, only } from '#platform/errors.ts'
import type { Actor } from '#platform/http/actor.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { requireVersion } from '#platform/records/edits.ts'
import { client } from '#schema/clients.ts'
import { user } from '#schema/identity.ts'
import { identityProvider, signOnLink } from '#schema/sign-on.ts'
import { unlinkEveryone } from './links.ts'
import { type ProviderRow, providers, redirectAddressOf } from './providers.ts'

type Wanted = ParsedInputOf<typeof signOnSettingsApi.save>

/** Whoever chooses the provider can sign in as anyone who links to it, so must already hold every right that they could. */
const mayChoose = ({ isAdministrator, wayIn }: Actor): boolean =>
  isAdministrator && (wayIn === 'home' || wayIn === 'staff')

async function readState({ db, clientId }: ClientWork) {
  const { domain } = only(await db.select().from(client).where(eq(client.clientId, clientId)))
  const [provider] = await db.select().from(identityProvider)
  const { linked, all } = only(
    await db
      .select({ linked: count(signOnLink.userId), all: count() })
      .from(user)
      .leftJoin(signOnLink, eq(signOnLink.userId, user.userId))
      .where(and(not(user.isDisabled), isNotNull(user.passwordHash))),
  )
  return { domain, provider, users: { linked, unlinked: all - linked } }
}

export async function readSettings({
  platform,
  actor,
  transaction,
}: WaitingContext): Promise<SignOnSettings> {
  const { domain, provider, users } = await transaction(readState)
  return {
    redirectAddress: redirectAddressOf(platform),
    domain,
    provider: provider ? present(provider) : null,
    users,
    can: { edit: mayChoose(actor) && !actor.lockOut },
  }
}

function present(row: ProviderRow): SignOnSettings['provider'] {
  const { identityProviderId, name, issuer, clientIdentifier, mode, version } = row
  return { identityProviderId, name, issuer, clientIdentifier, mode, version }
}

/** `change` says whether the provider is no longer to be trusted, and so whether the sessions that it began end. */
async function changeSettings(
  { platform, actor }: WaitingContext,
  change: (work: ClientWork, before: ProviderRow | undefined) => Promise<{ endsSessions: boolean }>,
): Promise<void> {
  if (!mayChoose(actor)) {
    throw forbidden(
      "Only this client's own administrators can change its single sign-on, as it can let someone in as any of its users",
    )
  }
  const { clientId } = actor
  await platform.transactions.acrossClients('session', async (work) => {
    const { endsSessions } = await work.withinClient(clientId, actor, async (inside) => {
      await takeTurn(inside, 'single sign-on')
      const [before] = await inside.db.select().from(identityProvider).for('update')
      return change(inside, before)
    })
    if (endsSessions) await endSessionsBegunWith(work, actor, { clientId, method: 'single-sign-on' })
  })
}

async function checkRequirable(work: ClientWork): Promise<void> {
  const { domain, users } = await readState(work)
  if (!domain)
    throw invalid('mode', 'Give your organisation its e-mail domain before you require single sign-on')
  if (users.linked === 0) {
    throw invalid('mode', 'Before you require it, link an account to this provider, to show that it works')
  }
}

export async function saveSettings(
  context: WaitingContext,
  { clientSecret: secret, version, ...wanted }: Wanted,
): Promise<SignOnSettings> {
  await changeSettings(context, async (work, before) => {
    requireVersion(before, version, 'single sign-on')
    // A provider may number its users differently for each client identifier, so that too makes it another.
    const isSame = before?.issuer === wanted.issuer && before.clientIdentifier === wanted.clientIdentifier
    // A stored secret must never be sent to a host that it was not given for.
    const clientSecret = secret ? work.secrets.seal(secret) : isSame && before.clientSecret
    if (!clientSecret) throw invalid('clientSecret', 'Client secret is required')

    if (before && !isSame) await unlinkEveryone(work)
    if (wanted.mode === 'required' && !(isSame && before.mode === 'required')) await checkRequirable(work)
    if (before) await providers.update(work, before, { ...wanted, clientSecret })
    else await providers.insert(work, { ...wanted, clientSecret })
    return { endsSessions: !isSame || wanted.mode === 'off' }
  })
  return readSettings(context)
}

export function removeSettings(context: WaitingContext): Promise<void> {
  return changeSettings(context, async (work, before) => {
    await unlinkEveryone(work)
    if (before) await providers.remove(work, before)
    return { endsSessions: true }
  })
}

export async function checkSettings({ platform, transaction }: WaitingContext): Promise<Finding[]> {
  const { domain, provider } = await transaction(readState)
  if (!provider) return [{ subject: 'Issuer', isGood: false, detail: 'No provider has been set up' }]
  const { checkProvider } = await import('./open-id/check-provider.ts')
  const detail = domain
    ? `The sign-in page knows your organisation by ${domain}`
    : 'Your organisation has no e-mail domain, so the sign-in page cannot offer single sign-on'
  return [
    ...(await checkProvider(platform, provider)),
    { subject: 'Domain', isGood: domain !== null, detail },
  ]
}
