import { eq, getTableColumns, like, sql } from 'drizzle-orm'
import type { ApiKey, apiKeyApi } from '#contracts/api-keys.ts'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Page } from '#contracts/core/lists.ts'
import { readStandingAtDoors } from '#modules/identity/index.ts'
import { naturalOrder } from '#platform/database/columns.ts'
import { notFound, only } from '#platform/errors.ts'
import { type Actor, ownsSite, rightsOver } from '#platform/http/actor.ts'
import type { Context, WaitingContext } from '#platform/http/handler.ts'
import { everyWord, listPage } from '#platform/records/list.ts'
import { apiKey } from '#schema/api-keys.ts'
import { hasExpired, type KeyRow, type OwnerStanding, standingOfKey } from './standing.ts'

type Site = { siteId: string; name: string }
type Row = KeyRow & { sites: Site[] }

const SITES = sql<Site[]>`(
  select coalesce(json_agg(json_build_object('siteId', area.area_id, 'name', area.name) order by natural_key(area.name)), '[]')
  from area where area.area_id = any(api_key.site_ids))`

function selectKeys({ db }: Context) {
  return db
    .select({ ...getTableColumns(apiKey), sites: SITES })
    .from(apiKey)
    .$dynamic()
}

function present(actor: Actor, row: Row, owner: OwnerStanding, now: string): ApiKey {
  const { apiKeyId, name, secretEnding, ownerName, permissions, validTo, requestsPerMinute, lastUsedAt } = row
  const siteIds = row.siteIds && row.sites.map(({ siteId }) => siteId)
  const { standing, obstacle = null } = standingOfKey({ ...row, siteIds }, owner, now)
  const ended = hasExpired(validTo, now) ? 'expired' : 'stopped'
  const isDormant = (siteId: string): boolean => standing !== undefined && !ownsSite(standing, siteId)
  return {
    apiKeyId,
    name,
    secretEnding,
    ownerName,
    state: standing ? 'active' : ended,
    obstacle,
    permissions,
    dormantPermissions: standing ? permissions.filter((it) => !standing.permissions.has(it)) : [],
    sites: siteIds && row.sites.map((site) => ({ ...site, isDormant: isDormant(site.siteId) })),
    isOwnerLimited: typeof owner !== 'string' && owner.siteIds !== null,
    validTo,
    requestsPerMinute,
    lastUsedAt,
    version: row.version,
    createdAt: row.createdAt,
    can: rightsOver(actor, 'APIKEY', null),
  }
}

/** An owner may be another client's user, so this looks across clients. */
function presentAll({ platform, actor }: WaitingContext, rows: readonly Row[]): Promise<ApiKey[]> {
  const now = platform.clock.now()
  return platform.transactions.readAcrossClients('api-key', async (db) => {
    const owners = new Map<string, OwnerStanding>()
    const keys: ApiKey[] = []
    for (const row of rows) {
      const owner =
        owners.get(row.ownerUserId) ?? (await readStandingAtDoors(db, row.ownerUserId, row.clientId, now))
      owners.set(row.ownerUserId, owner)
      keys.push(present(actor, row, owner, now.toISOString()))
    }
    return keys
  })
}

export async function listKeys(
  waiting: WaitingContext,
  query: ParsedInputOf<typeof apiKeyApi.list>,
): Promise<Page<ApiKey>> {
  const words = sql`search_text(array[${apiKey.name}, ${apiKey.ownerName}, ${apiKey.secretEnding}])`
  const { datums, totalCount } = await waiting.transaction((context) =>
    listPage(context.db, query, {
      select: selectKeys(context),
      table: apiKey,
      filters: [everyWord(query.query, (pattern) => like(words, pattern))],
      sorts: {
        name: naturalOrder(apiKey.name),
        lastUsedAt: sql`coalesce(${apiKey.lastUsedAt}, '-infinity')`,
        validTo: apiKey.validTo,
        createdAt: apiKey.createdAt,
      },
      id: apiKey.apiKeyId,
    }),
  )
  return { datums: await presentAll(waiting, datums), totalCount }
}

export async function readKey(waiting: WaitingContext, { apiKeyId }: { apiKeyId: string }): Promise<ApiKey> {
  const rows = await waiting.transaction((context) =>
    selectKeys(context).where(eq(apiKey.apiKeyId, apiKeyId)),
  )
  if (rows.length === 0) throw notFound('API key')
  return only(await presentAll(waiting, rows))
}
