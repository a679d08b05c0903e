import { eq } from 'drizzle-orm'
import { KEY_PERMISSIONS } from '#contracts/key-access.ts'
import { DEFAULT_TIME_ZONE, localDateTimeAt } from '#domain/time/time-zones.ts'
import { endMinute, firstMinute } from '#domain/time/validity.ts'
import { readStandingAtDoors, type Standing } from '#modules/identity/index.ts'
import type { Db } from '#platform/database/work.ts'
import { ownsSite } from '#platform/http/actor.ts'
import { apiKey } from '#schema/api-keys.ts'

// A key has no right of its own. It borrows some of its owner's, which are read afresh whenever it is shown or used.

export type KeyRow = typeof apiKey.$inferSelect
export type OwnerStanding = Awaited<ReturnType<typeof readStandingAtDoors>>
type KeyStanding = { standing: Standing; obstacle?: undefined } | { standing?: undefined; obstacle: string }

export function hasExpired(validTo: string | null, now: string): boolean {
  return validTo !== null && endMinute(validTo) <= firstMinute(localDateTimeAt(now, DEFAULT_TIME_ZONE))
}

/** What a key may do, or why it may do nothing. */
export function standingOfKey(key: KeyRow, owner: OwnerStanding, now: string): KeyStanding {
  const itsOwner = `Its owner, ${key.ownerName},`
  if (hasExpired(key.validTo, now)) return { obstacle: 'It has expired' }
  if (!key.secretDigest)
    return { obstacle: 'Lintel has been restored from a backup, so it needs a new secret' }
  if (owner === 'deleted' || owner === 'disabled') return { obstacle: `${itsOwner} has been ${owner}` }
  if (
    owner === 'no-access' ||
    owner.wayIn === 'staff' ||
    (owner.guest?.relationshipId ?? null) !== key.ownerRelationshipId
  )
    return { obstacle: `${itsOwner} no longer has the access with which they made it` }

  const siteIds = key.siteIds?.filter((siteId) => ownsSite(owner, siteId)) ?? owner.siteIds
  if (siteIds?.length === 0) return { obstacle: 'None of its sites is left to it' }
  const held = key.permissions.filter((it) => owner.permissions.has(it) && KEY_PERMISSIONS.includes(it))
  return {
    standing: {
      userId: key.apiKeyId,
      displayName: `${key.name} (API key)`,
      apiKey: { requestsPerMinute: key.requestsPerMinute, dependsOn: [owner.userId, owner.homeClientId] },
      clientId: key.clientId,
      homeClientId: key.clientId,
      wayIn: owner.wayIn,
      guest: owner.guest,
      siteIds,
      permissions: new Set(held),
      isAdministrator: false,
      actionRequired: null,
      lockOut: owner.lockOut,
    },
  }
}

/** A key as doors see it, which no lock-out affects. Nothing, if there is no such key. Read across clients. */
export async function readKeyAtDoors(
  db: Db,
  apiKeyId: string,
  now: string,
): Promise<KeyStanding | undefined> {
  const [key] = await db.select().from(apiKey).where(eq(apiKey.apiKeyId, apiKeyId))
  return (
    key &&
    standingOfKey(key, await readStandingAtDoors(db, key.ownerUserId, key.clientId, new Date(now)), now)
  )
}
