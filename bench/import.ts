import { strictEqual } from 'node:assert'
import { readFileSync } from 'node:fs'
import { getTableColumns, getTableName } from 'drizzle-orm'
import { toSnakeCase } from 'drizzle-orm/casing'
import type { PgTable } from 'drizzle-orm/pg-core'
import { personImportApi } from '#contracts/person-imports.ts'
import { readConfig } from '#platform/config.ts'
import type { Connection } from '#platform/database/database.ts'
import { migrate } from '#platform/database/migrate.ts'
import { openDatabase } from '#platform/database/open-database.ts'
import { createLog } from '#platform/log.ts'
import { batchesOf } from '#platform/pacing.ts'
import { activation } from '#schema/activations.ts'
import { client } from '#schema/clients.ts'
import { fob } from '#schema/credentials.ts'
import { group } from '#schema/groups.ts'
import { holidayCalendar } from '#schema/holidays.ts'
import { person } from '#schema/people.ts'
import { area, areaType } from '#schema/sites.ts'
import { formWith } from '#testing/api.ts'
import { type DatabaseKind, freshDatabase } from '#testing/databases.ts'
import { completeSetup, serveProcess } from '#testing/lintel-process.ts'
import { atMost, type Benchmark, millisecondsTaken } from './benchmark.ts'

const FEW = 5000
const MANY = 50_000
const MEMORY_LIMIT_MB = 1000
const ROWS_PER_INSERT = 5000

/** What an import writes, less its audit entries, which the baseline is spared. */
const WRITTEN = [area, group, person, fob, activation]

type Settings = Awaited<ReturnType<typeof freshDatabase>>

/** Two residents to a flat and fifty flats to a block. One in ten has a PIN and a group. */
function residents(count: number): string {
  const rows = Array.from({ length: count }, (_, index) => {
    const place = `Estate ${Math.floor(index / 2000)} / Block ${Math.floor(index / 100)} / Flat ${Math.floor(index / 2) % 50}`
    const keycode = (Math.imul(index + 1, 2_654_435_761) >>> 0).toString(16).padStart(8, '0')
    const mobile = `07400 ${String(index).padStart(6, '0')}`
    const extras = index % 10 === 0 ? `Team ${index % 7},${1000 + (index % 9000)}` : ','
    return `Ada${index},Good${index % 997},ada${index}@example.org,${mobile},${place},${keycode},${extras},30/06/2030`
  })
  return ['First name,Surname,Email,Mobile,Area,Keycode,Groups,PIN,Valid to', ...rows].join('\r\n')
}

/** The most that a process has ever held, as Linux counts it. The embedded database is within it. */
function peakMegabytes(pid: number | undefined): number {
  const kibibytes = /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]
  return (Number(kibibytes) * 1024) / 1e6
}

/** One import into a new client, from the upload to the end of a reply that lists every row. */
async function timeImport(settings: Settings, count: number): Promise<{ ms: number; megabytes: number }> {
  const server = await serveProcess(settings)
  try {
    const api = await completeSetup(server)
    // A cold start would flatter the ratio, by slowing the small import most.
    await api.send(personImportApi.run, { dryRun: true }, { form: formWith('warm-up.csv', residents(FEW)) })

    const form = formWith('residents.csv', residents(count))
    let reply: unknown
    const ms = await millisecondsTaken(async () => {
      reply = (await api.send(personImportApi.run, {}, { form })).body
    })
    const { created } = personImportApi.run.output.parse(reply).summary
    strictEqual(created.people, count)
    strictEqual(created.fobs, count)
    return {
      ms,
      megabytes: process.platform === 'linux' ? peakMegabytes(server.process.child.pid) : Number.NaN,
    }
  } finally {
    await server.process.stop()
  }
}

async function connected<T>(settings: Settings, use: (connection: Connection) => Promise<T>): Promise<T> {
  const config = readConfig({ ...settings, LINTEL_LOG_LEVEL: 'warn' })
  const database = await openDatabase(config, createLog(config.logLevel), console.error)
  await migrate(database)
  return database.withConnection(use).finally(() => database.close())
}

/** A table's rows, as statements that would insert them again. */
async function insertsFor(
  connection: Connection,
  table: PgTable,
): Promise<{ text: string; values: string[] }[]> {
  const name = `"${getTableName(table)}"`
  const columns = Object.entries(getTableColumns(table))
    .flatMap(([key, column]) => (column.generated ? [] : toSnakeCase(key)))
    .join()
  const order = table === area ? 'order by cardinality(path)' : ''
  const { rows } = await connection.query(`select ${columns} from ${name} ${order}`)
  const text = `insert into ${name} (${columns}) select ${columns} from json_populate_recordset(null::${name}, $1)`
  return [...batchesOf(rows, ROWS_PER_INSERT)].map((batch) => ({ text, values: [JSON.stringify(batch)] }))
}

/** Copies the rows that an import wrote into a new database, as its owner, in one transaction. */
async function timeBareSql(imported: Settings, kind: DatabaseKind): Promise<number> {
  const read = async (connection: Connection, tables: PgTable[]) => {
    const statements = []
    for (const table of tables) statements.push(...(await insertsFor(connection, table)))
    return statements
  }
  const { setUp, writes } = await connected(imported, async (connection) => ({
    setUp: await read(connection, [client, areaType, holidayCalendar]),
    writes: await read(connection, WRITTEN),
  }))

  return connected(await freshDatabase(kind), async (connection) => {
    for (const statement of setUp) await connection.query(statement)
    return millisecondsTaken(async () => {
      await connection.query('begin')
      for (const statement of writes) await connection.query(statement)
      await connection.query('commit')
    })
  })
}

export const benchmark: Benchmark = {
  usesDatabase: true,
  async run(kind) {
    const few = await timeImport(await freshDatabase(kind), FEW)
    const settings = await freshDatabase(kind)
    const many = await timeImport(settings, MANY)
    const bare = await timeBareSql(settings, kind)
    return [
      atMost(12, { name: 'import 50,000 against 5,000', unit: 'ms', value: many.ms, baseline: few.ms }),
      atMost(5, { name: 'import 50,000 against bare SQL', unit: 'ms', value: many.ms, baseline: bare }),
      atMost(1, { name: 'import peak memory', unit: 'MB', value: many.megabytes, baseline: MEMORY_LIMIT_MB }),
    ]
  },
}
