import pg from 'pg'
import type { Connection, Database } from '#platform/database/database.ts'
import { applyMigrations, lockMigrations, type Migration } from '#platform/database/migrate.ts'
import { OperatorError } from '#platform/errors.ts'
import type { DatabaseEntry, Sink, Snapshot, Table } from './archive-format.ts'
import { type CatalogueTable, listTables, settleSettings } from './catalogue.ts'
import { loadJobs } from './queued-jobs.ts'

const CHECKPOINT_LENGTH = 64 * 1024 * 1024

/**
 * What would get in the way of loading, each with its way back. Triggers would write marks and history a second time,
 * and deferred keys would queue a check in memory for every row. An index is quicker to build at the end. The tables'
 * owner may do all this, where `session_replication_role` needs a superuser.
 */
const OBSTACLES = `
  with ours as (select oid, oid::regclass as name from pg_class where relnamespace = 'public'::regnamespace)
  select format('drop index %s', indexrelid::regclass) as remove,
    replace(pg_get_indexdef(indexrelid), ' ON ONLY ', ' ON ') as restore, 1 as step
  from pg_index join ours on ours.oid = indrelid
  where not indisunique and not indisexclusion and not exists (select from pg_inherits where inhrelid = indexrelid)
  union all
  select format('alter table %s drop constraint %I', name, conname),
    format('alter table %s add constraint %I %s', name, conname, pg_get_constraintdef(pg_constraint.oid)), 2
  from pg_constraint join ours on ours.oid = conrelid where contype = 'f' and conparentid = 0
  union all
  select format('alter table %s disable trigger %I', name, tgname), format('alter table %s enable trigger %I', name, tgname), 3
  from pg_trigger join ours on ours.oid = tgrelid where not tgisinternal and tgparentid = 0 and tgenabled = 'O'
  order by step`

interface Load {
  /** This release's. */
  migrations: Migration[]
  /** How many of them the data had been through. */
  appliedCount: number
  fill(add: Sink<DatabaseEntry>): Promise<void>
  /** The last step before the commit, when the data has been through them all. */
  finish(connection: Connection): Promise<void>
}

/** Fills an empty database in one transaction, which leaves it empty if anything fails. */
export function loadDatabase(database: Database, load: Load): Promise<void> {
  return database.inTransaction(async (connection) => {
    await settleSettings(connection)
    await lockMigrations(connection)
    await requireEmpty(connection)
    await applyMigrations(connection, load.migrations.slice(0, load.appliedCount))

    const tables = await listTables(connection)
    const names = tables.map(({ name }) => pg.escapeIdentifier(name)).join(', ')
    const { rows: obstacles } = await connection.query<{ remove: string; restore: string }>(OBSTACLES)
    for (const { remove } of obstacles) await connection.query(remove)
    // Rows that a migration seeds are in the data too, unless they were deleted.
    await connection.query(`truncate ${names}`)
    await load.fill(loaderFor(connection, tables, database.kind))
    await connection.query(`analyze ${names}`)
    for (const { restore } of obstacles) await connection.query(restore)

    await applyMigrations(connection, load.migrations)
    await load.finish(connection)
  })
}

async function requireEmpty(connection: Connection): Promise<void> {
  const { rows } = await connection.query<{ name: string }>(`
    select current_database() as name from pg_tables where schemaname in ('public', 'pgboss') and not exists (
      select from pg_depend where classid = 'pg_class'::regclass and deptype = 'e'
        and objid = format('%I.%I', schemaname, tablename)::regclass)
    limit 1`)
  if (rows[0]) {
    throw new OperatorError(
      `The database ${rows[0].name} is not empty. Create a new one, and do not start Lintel on it first.`,
    )
  }
}

function loaderFor(
  connection: Connection,
  tables: CatalogueTable[],
  kind: Database['kind'],
): Sink<DatabaseEntry> {
  let insert = ''
  let sinceCheckpoint = 0
  return async (entry) => {
    if (entry.type === 'snapshot') return loadSnapshot(connection, entry)
    if (entry.type === 'jobs') return loadJobs(connection, entry)
    if (entry.type === 'table') {
      insert = insertInto(entry, tables)
      return
    }
    await connection.query(insert, [entry.json])
    sinceCheckpoint += entry.json.length
    // Nothing else would stop the embedded database's log from growing to the size of all the data.
    if (kind === 'embedded' && sinceCheckpoint > CHECKPOINT_LENGTH) {
      await connection.query('checkpoint')
      sinceCheckpoint = 0
    }
  }
}

async function loadSnapshot(connection: Connection, { eventMonths, sequences }: Snapshot): Promise<void> {
  await connection.query(
    `select add_event_partition((month || '-01')::timestamptz) from unnest($1::text[]) as month`,
    [eventMonths],
  )
  await connection.query('select setval(quote_ident(key), value::bigint) from jsonb_each_text($1)', [
    sequences,
  ])
}

function insertInto({ name, columns }: Table, tables: CatalogueTable[]): string {
  const known = tables.find((table) => table.name === name)?.columns
  const values = columns.map((column, index) => {
    const type = known?.find((it) => it.name === column)?.type
    if (!type) {
      throw new OperatorError(
        `The data has a column ${name}.${column}, which Lintel's migrations did not make.`,
      )
    }
    return `(entry ->> ${index})::${type}`
  })
  return `
    insert into ${pg.escapeIdentifier(name)} (${columns.map(pg.escapeIdentifier).join(', ')}) overriding system value
    select ${values.join(', ')} from jsonb_array_elements($1) as entry`
}
