import type { Database } from '../database.ts'

const PAGES_IN_CHUNK = 2000

/**
 * The tables that autovacuum would pick, and any that have outgrown their statistics. Not a partition that is being
 * purged: it takes no new rows, and to vacuum it would hold everything up for a second or more.
 */
const TABLES_DUE = `
  select c.oid::regclass::text as name, s.n_dead_tup > many and not c.relispartition as "needsVacuum"
  from pg_stat_user_tables s join pg_class c on c.oid = s.relid, lateral (select 200 + 0.2 * greatest(c.reltuples, 0) as many) it
  where c.relkind = 'r' and (
    case when c.relispartition then s.n_mod_since_analyze - s.n_dead_tup
      else greatest(s.n_dead_tup, s.n_mod_since_analyze) end > many
    or pg_relation_size(c.oid) / 8192 > 8 + 1.5 * c.relpages
  )`

const PURGED_PARTITIONS = `
  select c.oid::regclass::text as name, (pg_relation_size(c.oid) / 8192)::int as pages
  from pg_stat_user_tables s join pg_class c on c.oid = s.relid
  where c.relkind = 'r' and c.relispartition and s.n_dead_tup > 200`

/**
 * It looks from the end, where the newest rows are, a chunk at a time. Reading a page also clears its dead rows away,
 * which makes the last look, at the whole table, a quick one.
 */
async function truncateIfEmpty(database: Database, name: string, pages: number): Promise<void> {
  for (let end = pages; end > 0; end -= PAGES_IN_CHUNK) {
    const start = Math.max(end - PAGES_IN_CHUNK, 0)
    await database.giveWay()
    const { rows } = await database.query(
      `select from ${name} where ctid >= '(${start},0)' and ctid < '(${end},0)' limit 1`,
    )
    if (rows.length > 0) return
  }
  await database.giveWay()
  await database.query(
    `do $$ begin if not exists (select from ${name}) then truncate ${name}; end if; end $$`,
  )
}

/**
 * PGlite has no background processes, so nothing vacuums, analyses or checkpoints it, and its log
 * would grow without bound. Each statement takes its own turn on the connection, behind any
 * requests that are waiting. Returns the tables that it analysed.
 */
export async function tendEmbeddedDatabase(database: Database): Promise<string[]> {
  await database.query('select pg_stat_force_next_flush()')
  const purged = await database.query<{ name: string; pages: number }>(PURGED_PARTITIONS)
  for (const { name, pages } of purged.rows) await truncateIfEmpty(database, name, pages)

  const { rows } = await database.query<{ name: string; needsVacuum: boolean }>(TABLES_DUE)
  const statements = rows.map(
    ({ name, needsVacuum }) => `${needsVacuum ? 'vacuum analyze' : 'analyze'} ${name}`,
  )
  for (const statement of [...statements, 'checkpoint']) {
    await database.giveWay()
    await database.query(statement)
  }
  return rows.map(({ name }) => name)
}
