import { eq } from 'drizzle-orm'
import { KEY_PREFIX } from '#contracts/api-keys.ts'
import { readStandings } from '#modules/identity/index.ts'
import { MINUTE_MS } from '#platform/clock.ts'
import type { Actor, Identity } from '#platform/http/actor.ts'
import type { Platform } from '#platform/platform.ts'
import { hashToken } from '#platform/secrets.ts'
import { apiKey } from '#schema/api-keys.ts'
import { standingOfKey } from './standing.ts'

/** Takes keys wherever sessions are taken. The prefix tells them apart, so a session pays nothing for it. */
export function withApiKeys(identity: Identity): Identity {
  return {
    ...identity,
    authenticate: (platform, token, options) =>
      token.startsWith(KEY_PREFIX)
        ? authenticateKey(platform, token)
        : identity.authenticate(platform, token, options),
  }
}

function authenticateKey({ transactions, clock }: Platform, secret: string): Promise<Actor | undefined> {
  return transactions.readAcrossClients('api-key', async (db) => {
    const [key] = await db
      .select()
      .from(apiKey)
      .where(eq(apiKey.secretDigest, hashToken(secret)))
    if (!key) return undefined
    const now = clock.now()
    const owner = (await readStandings(db, key.ownerUserId, [key.clientId], now)).get(key.clientId)
    const { standing } = standingOfKey(key, owner ?? 'no-access', now.toISOString())
    if (!standing) return undefined

    // Once a minute is exact enough, and spares most requests a commit.
    if (!key.lastUsedAt || now.getTime() - Date.parse(key.lastUsedAt) >= MINUTE_MS)
      await db.update(apiKey).set({ lastUsedAt: now.toISOString() }).where(eq(apiKey.apiKeyId, key.apiKeyId))
    return { ...standing, sessionId: '' }
  })
}
