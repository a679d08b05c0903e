// Serves one page of fobs twice over, from one database: through Lintel, and through a bare route.
import { setTimeout as sleep } from 'node:timers/promises'
import Fastify from 'fastify'
import type { QueryConfig } from 'pg'
import { fobApi } from '#contracts/fobs.ts'
import { readConfig } from '#platform/config.ts'
import type { Database } from '#platform/database/database.ts'
import { startServer } from '#server/start-server.ts'
import { addSite } from '#testing/records.ts'
import { newTenant } from '#testing/tenant.ts'

export interface Servers {
  lintelUrl: string
  token: string | undefined
  bareUrl: string
}

const FOBS = 10_000

/** Each fob has a holder and a home, three to a flat, so that every join finds something. */
function seedSql(clientId: string, siteId: string): string {
  return `
    create temporary table seed as
      select n, gen_random_uuid() as fob_id, gen_random_uuid() as person_id, md5('flat ' || n / 3)::uuid as area_id,
        '${clientId}'::uuid as client_id, '${siteId}'::uuid as site_id
      from generate_series(1, ${FOBS}) n;
    insert into area (area_id, client_id, site_id, parent_area_id, path, name, full_name, area_type_id)
      select distinct area_id, client_id, site_id, site_id, array[site_id, area_id], 'Flat ' || n / 3,
        'Mill Estate / Flat ' || n / 3, area_type_id
      from seed join area_type using (client_id) where name = 'Flat';
    insert into person (person_id, client_id, site_id, first_name, surname)
      select person_id, client_id, site_id, 'Resident', 'Number ' || n from seed;
    insert into fob (fob_id, client_id, site_id, person_id, keycode, reference)
      select fob_id, client_id, site_id, person_id, upper(lpad(to_hex(n), 8, '0')), 'F' || n from seed;
    insert into activation (client_id, site_id, fob_id, area_id, is_primary, date_added)
      select client_id, site_id, fob_id, area_id, true, now() from seed;
    drop table seed`
}

/** The statements of the transaction that a request runs. Its session look-up is not among them. */
async function recordTransaction(
  database: Database,
  request: () => Promise<unknown>,
): Promise<QueryConfig[]> {
  const transactions: QueryConfig[][] = []
  const lend = database.withConnection.bind(database)
  database.withConnection = (run) =>
    lend(async (connection) => {
      const statements: QueryConfig[] = []
      transactions.push(statements)
      const query = connection.query.bind(connection)
      Reflect.set(connection, 'query', (config: string | QueryConfig, values?: unknown[]) => {
        statements.push(
          typeof config === 'string' ? { text: config } : { text: config.text, name: config.name, values },
        )
        return query(config, values)
      })
      return run(connection).finally(() => Reflect.deleteProperty(connection, 'query'))
    })
  await request()
  Reflect.deleteProperty(database, 'withConnection')

  const listing = transactions.find((statements) =>
    statements.some(({ text }) => text.startsWith('select count(*)')),
  )
  if (!listing) throw new Error('The list ran no count')
  return listing
}

async function untilCompiled(database: Database): Promise<void> {
  while ((await database.query('select from access_mark limit 1')).rowCount) await sleep(200)
}

const server = await startServer(readConfig(process.env), { manualJobs: true, onFatal: console.error })
const { database } = server
const { api, clientId } = await newTenant(server)
await database.query(seedSql(clientId, (await addSite(api)).areaId))
// Compiling the new fobs is background work that would otherwise run during the measurement.
await untilCompiled(database)
await database.query('vacuum analyze area, person, fob, activation')

const [begin, page, count, commit] = await recordTransaction(database, () => api.call(fobApi.list))
if (!begin || !page || !count || !commit) throw new Error('The list no longer runs four statements')

const bare = Fastify().get('/', () =>
  database.withConnection(async (connection) => {
    await connection.query(begin)
    const datums = (await connection.query({ ...page, rowMode: 'array' })).rows
    const [total] = (await connection.query<{ count: string }>(count)).rows
    await connection.query(commit)
    return { datums, totalCount: Number(total?.count) }
  }),
)
const bareUrl = await bare.listen({ host: '127.0.0.1', port: 0 })

process.send?.({ lintelUrl: `${server.url}/api/fob`, token: api.token, bareUrl } satisfies Servers)
process.once('disconnect', () => void bare.close().then(server.stop))
