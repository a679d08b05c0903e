import { eq, sql } from 'drizzle-orm'
import type { InputOf, OutputOf } from '#contracts/core/endpoint.ts'
import { searchApi } from '#contracts/search.ts'
import { client } from '#schema/clients.ts'
import type { Api } from './api.ts'
import { newTenant, type Tenant } from './tenant.ts'

type Options = InputOf<typeof searchApi.collection>

/** A new client with no shop. Every test on a server shares its catalogue, whose parts would turn up among the results. */
export async function newSearcher(values?: Partial<typeof client.$inferInsert>): Promise<Tenant> {
  const tenant = await newTenant(undefined, values)
  const shop = sql`(select feature_id from feature where built_in_key = 'shop')`
  await tenant.server.platform.transactions.acrossClients('test', ({ db }) =>
    db
      .update(client)
      .set({ featureIds: sql`array_remove(feature_ids, ${shop})` })
      .where(eq(client.clientId, tenant.clientId)),
  )
  return tenant
}

export function search(
  api: Api,
  query: string,
  options: Options = {},
): Promise<OutputOf<typeof searchApi.collection>> {
  return api.call(searchApi.collection, { query, ...options })
}

export async function titlesFound(api: Api, query: string, options: Options = {}): Promise<string[]> {
  return (await search(api, query, options)).datums.map(({ title }) => title)
}

/** More people of one surname than a search keeps. */
export async function addCrowd(
  { inDatabase, clientId }: Tenant,
  count: number,
  { surname, siteId }: { surname: string; siteId?: string },
): Promise<void> {
  await inDatabase(({ db }) =>
    db.execute(sql`
      insert into person (client_id, site_id, first_name, surname)
      select ${clientId}, ${siteId ?? null}, 'Resident', ${surname}::text || ' ' || n from generate_series(1, ${count}::int) n`),
  )
}
