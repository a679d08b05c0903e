import { parseArgs } from 'node:util'
import { type DatabaseKind, prepareDatabases } from '#testing/databases.ts'
import { startPostgres } from '#testing/postgres.ts'
import type { Benchmark, Result } from './benchmark.ts'

/** Each is the file of that name beside this one, and exports `benchmark`. */
const NAMES = [
  'decision',
  'revoke',
  'ingest',
  'list',
  'import',
  'bulk',
  'preview',
  'search',
  'fleet',
  'scale',
  'agent',
  'live',
  'webhooks',
  'still',
  'events',
  'reports',
  'unlock',
  'boards',
  'badges',
  'udns',
  'upload',
  'purge',
  'backup',
  'bundle',
]
const DATABASE_LABELS: Record<DatabaseKind, string> = { embedded: 'embedded', server: 'PostgreSQL' }

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { json: { type: 'boolean' }, database: { type: 'string' } },
})
const unknown = positionals.find((name) => !NAMES.includes(name))
if (unknown || (flags.database && !(flags.database in DATABASE_LABELS))) {
  console.error(`Usage: npm run bench -- [${NAMES.join(' ')}] [--database embedded|server] [--json]`)
  process.exit(2)
}

async function run(name: string, databases: DatabaseKind[]): Promise<Result[]> {
  const { benchmark } = (await import(`./${name}.ts`)) as { benchmark: Benchmark }
  console.error(`Running ${name}`)
  if (!benchmark.usesDatabase) return benchmark.run()
  const results: Result[] = []
  for (const database of databases) {
    const measured = await benchmark.run(database)
    results.push(
      ...measured.map((result) => ({ ...result, name: `${result.name} (${DATABASE_LABELS[database]})` })),
    )
  }
  return results
}

function print(results: Result[]): void {
  const round = (value: number): number => Number(value.toPrecision(3))
  const rows = results.map(({ name, value, baseline, ratio, ...rest }) => [
    name,
    { value: round(value), baseline: round(baseline), ratio: round(ratio), ...rest },
  ])
  if (flags.json) console.log(JSON.stringify(results, null, 2))
  else console.table(Object.fromEntries(rows))
}

const wantsServer = flags.database !== 'embedded'
const postgres = wantsServer && !process.env.LINTEL_TEST_DATABASE_URL ? await startPostgres() : undefined
if (postgres) process.env.LINTEL_TEST_DATABASE_URL = postgres.url

const databases: DatabaseKind[] = flags.database === 'server' ? [] : ['embedded']
if (wantsServer && process.env.LINTEL_TEST_DATABASE_URL) databases.push('server')
else if (wantsServer) console.error('PostgreSQL is left out: install it, or set LINTEL_TEST_DATABASE_URL')

const removeDatabases = await prepareDatabases()
try {
  const results: Result[] = []
  for (const name of positionals.length > 0 ? positionals : NAMES)
    results.push(...(await run(name, databases)))
  print(results)
} finally {
  await removeDatabases()
  postgres?.stop()
}
