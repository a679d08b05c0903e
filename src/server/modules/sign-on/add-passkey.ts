import type { OutputOf, ParsedInputOf } from '#contracts/core/endpoint.ts'
import { MOST_PASSKEYS, type Passkey, type passkeyApi } from '#contracts/ways-in.ts'
import { readOwnWithPassword } from '#modules/account/index.ts'
import { atHome, mustUseSignOn, users } from '#modules/identity/index.ts'
import type { Db } from '#platform/database/work.ts'
import { conflict, forbidden, Refused } from '#platform/errors.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { passkey } from '#schema/sign-on.ts'
import { Ceremonies } from './ceremonies.ts'
import { tellOfNewWayIn } from './notices.ts'
import { type PasskeyRow, passkeysOf, presentPasskey } from './passkeys.ts'
import { requireRelyingParty } from './relying-party.ts'

type Api = typeof passkeyApi

/** By the session and the challenge. The version is the user's, when they gave their password. */
const additions = new Ceremonies<{ name: string; version: number }>('new passkey')

async function requireRoom(db: Db, userId: string): Promise<PasskeyRow[]> {
  if (await mustUseSignOn(db, userId)) {
    throw forbidden('Your organisation requires single sign-on, so you could not use a passkey')
  }
  const held = await passkeysOf(db, userId)
  if (held.length >= MOST_PASSKEYS) throw conflict(`The limit is ${MOST_PASSKEYS} passkeys. Remove one first`)
  return held
}

export async function beginAddingPasskey(
  context: WaitingContext,
  { name, currentPassword }: ParsedInputOf<Api['beginAdding']>,
): Promise<OutputOf<Api['beginAdding']>> {
  const { platform, actor } = context
  const party = requireRelyingParty(platform)
  const { user } = await readOwnWithPassword(context, currentPassword)
  const held = await atHome(context, ({ db }) => requireRoom(db, user.userId))

  const { askToCreate } = await import('./web-authn.ts')
  const options = await askToCreate(party, user, held)
  await platform.transactions.acrossClients('session', (work) =>
    additions.begin(work, [actor.sessionId, options.challenge], { name, version: user.version }),
  )
  return options
}

export async function addPasskey(
  context: WaitingContext,
  answer: ParsedInputOf<Api['add']>,
): Promise<Passkey> {
  const { platform, actor } = context
  const { userId } = actor
  const party = requireRelyingParty(platform)
  const { challengeIn, hasCertificate, verifyCreated } = await import('./web-authn.ts')
  const begun = await platform.transactions.acrossClients('session', (work) =>
    additions.spend(work, [actor.sessionId, challengeIn(answer.response)]),
  )
  if (!begun) throw conflict('This request to add a passkey has been used, or has expired. Start again')
  if (hasCertificate(answer.response)) {
    throw new Refused(
      400,
      "The browser sent the device's certificate, which Lintel does not take. Try another",
    )
  }
  const made = await verifyCreated(party, answer)
  if (!made) {
    throw new Refused(
      400,
      `The passkey was not accepted. It must be made at ${party.origin}, on a device that asks for a PIN, a fingerprint or a face`,
    )
  }

  return atHome(context, async (home) => {
    const { db, clientId, now } = home
    const row = await users.lock(home, userId, begun.version)
    await requireRoom(db, userId)
    const [added] = await db
      .insert(passkey)
      .values({ ...made, clientId, userId, name: begun.name, relyingParty: party.id, createdAt: now })
      .onConflictDoNothing()
      .returning()
    if (!added) throw conflict('That passkey has already been added')
    users.audit(home, row, 'add-passkey', { after: { passkey: added.name } })
    await tellOfNewWayIn(home, row, `the passkey “${added.name}”`)
    return presentPasskey(platform, added)
  })
}
