import { strictEqual } from 'node:assert'
import { searchApi } from '#contracts/search.ts'
import { readConfig } from '#platform/config.ts'
import { type RunningServer, startServer } from '#server/start-server.ts'
import type { Api } from '#testing/api.ts'
import { type DatabaseKind, freshDatabase } from '#testing/databases.ts'
import { newTenant } from '#testing/tenant.ts'
import { atMost, type Benchmark, millisecondsTaken, percentile, type Result } from './benchmark.ts'
import { estateSql, RARE_SURNAME } from './search-estate.ts'

const FEW = 10_000
const MANY = 100_000
const OTHER_CLIENTS = [5000, 5000]
const WARM_UP_ROUNDS = 5
const ROUNDS = 41

const TERMS = [
  { kind: 'one letter', query: 'a', isFound: true },
  { kind: 'one letter', query: 's', isFound: true },
  { kind: 'common', query: 'smith', isFound: true },
  { kind: 'common', query: 'john smith', isFound: true },
  { kind: 'common', query: 'flat', isFound: true },
  { kind: 'common', query: 'flat 12', isFound: true },
  { kind: 'common, inside words', query: 'son', isFound: true },
  { kind: 'rare', query: RARE_SURNAME.toLowerCase(), isFound: true },
  { kind: 'rare', query: '1704321', isFound: true },
  { kind: 'absent', query: 'thornsmith', isFound: false },
  { kind: 'absent', query: 'zq', isFound: false },
]

/** Each size has a database to itself, so that the small client does not pay for the large one's rows. */
async function serve(database: DatabaseKind, people: number): Promise<{ server: RunningServer; api: Api }> {
  const config = readConfig({ ...(await freshDatabase(database)), PORT: '0', LINTEL_LOG_LEVEL: 'error' })
  const server = await startServer(config, { manualJobs: true, onFatal: console.error })
  async function addClient(size: number): Promise<Api> {
    const { api, clientId } = await newTenant(server)
    // Searches read no access lists, and compiling them would run on through the measurement.
    await server.database.query(`${estateSql(clientId, size)}; delete from access_mark`)
    return api
  }
  for (const size of OTHER_CLIENTS) await addClient(size)
  const api = await addClient(people)
  await server.database.query('vacuum analyze')
  return { server, api }
}

/** What the search box asks for. */
async function timeSearch(api: Api, { query, isFound }: (typeof TERMS)[number]): Promise<number> {
  let reply: unknown
  const ms = await millisecondsTaken(async () => {
    reply = (await api.send(searchApi.collection, { query, per_page: 5 })).body
  })
  strictEqual(searchApi.collection.output.parse(reply).datums.length > 0, isFound, query)
  return ms
}

export const benchmark: Benchmark = {
  usesDatabase: true,
  async run(database) {
    const few = await serve(database, FEW)
    const many = await serve(database, MANY)
    try {
      const samples = TERMS.map((term) => ({ term, few: [] as number[], many: [] as number[] }))
      // The terms and the sizes take turns, so that a slow spell falls on all of them.
      for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
        for (const sample of samples) {
          sample.few.push(await timeSearch(few.api, sample.term))
          sample.many.push(await timeSearch(many.api, sample.term))
        }
      }
      const median = (times: number[]): number => percentile(times.slice(WARM_UP_ROUNDS), 0.5)
      return samples.map(
        (sample): Result =>
          atMost(2, {
            name: `search "${sample.term.query}", ${sample.term.kind}`,
            unit: 'ms',
            value: median(sample.many),
            baseline: median(sample.few),
          }),
      )
    } finally {
      await Promise.all([few.server.stop(), many.server.stop()])
    }
  },
}
