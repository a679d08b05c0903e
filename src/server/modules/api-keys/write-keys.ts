import { type apiKeyApi, DEFAULT_REQUESTS_A_MINUTE, KEY_PREFIX } from '#contracts/api-keys.ts'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import { KEY_PERMISSIONS } from '#contracts/key-access.ts'
import { describePermission, inOrder } from '#contracts/permission-labels.ts'
import type { Permission } from '#contracts/permissions.ts'
import { readStandingAtDoors, type Standing } from '#modules/identity/index.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { forbidden, invalid } from '#platform/errors.ts'
import { ownsSite } from '#platform/http/actor.ts'
import type { Context, WaitingContext } from '#platform/http/handler.ts'
import { RecordStore } from '#platform/records/record-store.ts'
import { findRow, referencedRows } from '#platform/records/references.ts'
import { hashToken, randomToken } from '#platform/secrets.ts'
import { apiKey } from '#schema/api-keys.ts'
import { area } from '#schema/sites.ts'
import { hasExpired, type KeyRow, type OwnerStanding } from './standing.ts'

type Key = { apiKeyId: string }
type Terms = Pick<KeyRow, 'permissions' | 'siteIds'>
export type Issued = Key & { secret: string }

const keys = new RecordStore(apiKey, {
  label: (row) => row.name,
  clashes: { api_key_name_unique: { property: 'name', message: 'Name is already used by another API key' } },
  secret: ['secretDigest'],
})

/** Whoever is shown a secret owns the key, so that nobody acts on another's rights. */
function issueTo(owner: Standing) {
  if (owner.wayIn === 'staff')
    throw forbidden(
      "A client's keys are made by its own users or its manager, and not by the provider's staff",
    )
  const secret = KEY_PREFIX + randomToken()
  const columns = {
    secretDigest: hashToken(secret),
    secretEnding: secret.slice(-4),
    ownerUserId: owner.userId,
    ownerName: owner.displayName,
    ownerRelationshipId: owner.guest?.relationshipId ?? null,
  }
  return { secret, columns }
}

function requireGivable(giver: Standing, permissions: readonly Permission[]): void {
  const barred = permissions.find((it) => !KEY_PERMISSIONS.includes(it))
  if (barred)
    throw invalid('permissions', `An API key cannot have the right to ${describePermission(barred)}`)
  const lacking = permissions.find((it) => !giver.permissions.has(it))
  if (lacking)
    throw invalid(
      'permissions',
      `You do not have the right to ${describePermission(lacking)}, so your key cannot`,
    )
}

async function checkSites(work: ClientWork, siteIds: string[] | null | undefined): Promise<void> {
  if (!siteIds) return
  const areaOf = await referencedRows(work, area, siteIds)
  const inner = siteIds.map((siteId) => areaOf(siteId, 'siteIds')).find((it) => it.parentAreaId !== null)
  if (inner) throw invalid('siteIds', `${inner.fullName} is not a site`)
}

function checkEnd({ now }: ClientWork, validTo: string | null | undefined): void {
  if (validTo && hasExpired(validTo, now)) throw invalid('validTo', 'Valid to has already passed')
}

export async function createKey(
  work: ClientWork,
  owner: Standing,
  input: ParsedInputOf<typeof apiKeyApi.create>,
): Promise<Issued> {
  const { secret, columns } = issueTo(owner)
  const permissions = inOrder(input.permissions)
  requireGivable(owner, permissions)
  await checkSites(work, input.siteIds)
  checkEnd(work, input.validTo)
  const requestsPerMinute = input.requestsPerMinute ?? DEFAULT_REQUESTS_A_MINUTE
  const { apiKeyId } = await keys.insert(work, { ...input, ...columns, permissions, requestsPerMinute })
  return { apiKeyId, secret }
}

/** What its owner lacks would lie dormant, and then wake unasked on the day that they were promoted. */
function requireWithinOwner(owner: OwnerStanding, before: KeyRow, after: Terms): void {
  const standing = typeof owner === 'string' ? undefined : owner
  const itsOwner = `Its owner, ${before.ownerName},`
  const lacking = after.permissions.find(
    (it) => !before.permissions.includes(it) && !standing?.permissions.has(it),
  )
  if (lacking)
    throw invalid('permissions', `${itsOwner} does not have the right to ${describePermission(lacking)}`)

  const had = before.siteIds
  if (had === null) return
  const added = after.siteIds?.filter((siteId) => !had.includes(siteId)) ?? [null]
  if (added.some((siteId) => !standing || !ownsSite(standing, siteId)))
    throw invalid('siteIds', `${itsOwner} does not have all these sites`)
}

/** An editor may know the secret, so must hold all that the key is left with. */
export async function updateKey(
  { platform, actor, transaction }: WaitingContext,
  { apiKeyId, version, ...changes }: ParsedInputOf<typeof apiKeyApi.update>,
): Promise<void> {
  const opened = await transaction((context) => findRow(context, apiKey, apiKeyId))
  const owner = await platform.transactions.readAcrossClients('api-key', (db) =>
    readStandingAtDoors(db, opened.ownerUserId, opened.clientId, platform.clock.now()),
  )
  await transaction(async (context) => {
    const before = await keys.lock(context, apiKeyId, version ?? opened.version)
    const permissions = inOrder(changes.permissions ?? before.permissions)
    requireGivable(actor, permissions)
    await checkSites(context, changes.siteIds)
    requireWithinOwner(owner, before, { ...before, ...changes, permissions })
    if (changes.validTo !== before.validTo) checkEnd(context, changes.validTo)
    await keys.update(context, before, { ...changes, permissions })
  })
}

export async function replaceSecret(context: Context, { apiKeyId }: Key): Promise<Issued> {
  const before = await keys.lock(context, apiKeyId)
  const { secret, columns } = issueTo(context.actor)
  requireGivable(context.actor, before.permissions)
  await keys.update(context, before, columns)
  return { apiKeyId, secret }
}

export async function revokeKey(work: ClientWork, { apiKeyId }: Key): Promise<void> {
  await keys.remove(work, await keys.lock(work, apiKeyId))
}
