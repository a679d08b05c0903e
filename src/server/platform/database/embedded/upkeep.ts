import type { Database } from '../database.ts'

/** The tables that autovacuum would pick, and any that have outgrown their statistics. */
const TABLES_DUE = `
  select c.oid::regclass::text as name, s.n_dead_tup > 200 + 0.2 * greatest(c.reltuples, 0) as "needsVacuum"
  from pg_stat_user_tables s join pg_class c on c.oid = s.relid
  where c.relkind = 'r' and (
    greatest(s.n_dead_tup, s.n_mod_since_analyze) > 200 + 0.2 * greatest(c.reltuples, 0)
    or pg_relation_size(c.oid) / 8192 > 8 + 1.5 * c.relpages
  )`

/**
 * PGlite has no background processes, so nothing vacuums, analyses or checkpoints it, and its log
 * would grow without bound. Each statement takes its own turn on the connection, behind any
 * requests that are waiting. Returns the tables that it tended.
 */
export async function tendEmbeddedDatabase(database: Database): Promise<string[]> {
  await database.query('select pg_stat_force_next_flush()')
  const { rows } = await database.query<{ name: string; needsVacuum: boolean }>(TABLES_DUE)
  for (const { name, needsVacuum } of rows) {
    await database.query(`${needsVacuum ? 'vacuum analyze' : 'analyze'} ${name}`)
  }
  await database.query('checkpoint')
  return rows.map(({ name }) => name)
}
