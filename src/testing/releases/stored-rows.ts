import pg from 'pg'
import type { Table } from '#platform/backups/archive-format.ts'
import { listTables } from '#platform/backups/catalogue.ts'
import { readArchive } from '#platform/backups/read-archive.ts'
import type { Database } from '#platform/database/database.ts'

/** A restore fills these in. */
const UNFINISHED = ['backup_run.finished_at', 'backup_run.byte_count']

/** Of each table that has any. */
export function countRows(database: Database): Promise<Record<string, number>> {
  return database.withConnection(async (connection) => {
    const counts = (await listTables(connection)).map(
      ({ name }) =>
        `select ${pg.escapeLiteral(name)} as name, count(*)::int from ${pg.escapeIdentifier(name)}`,
    )
    const { rows } = await connection.query<{ name: string; count: number }>(counts.join(' union all '))
    return Object.fromEntries(rows.filter((it) => it.count > 0).map((it) => [it.name, it.count]))
  })
}

/** How many of each table's rows in an archive are in the database, with every value as it was. */
export function countRowsFound(database: Database, archive: string): Promise<Record<string, number>> {
  return database.withConnection(async (connection) => {
    const tables = await listTables(connection)
    const found: Record<string, number> = {}
    let table: Table | undefined
    for await (const entry of readArchive(archive)) {
      if (entry.type === 'table') table = entry
      if (entry.type !== 'rows' || !table) continue

      const { name } = table
      const today = tables.find((it) => it.name === name)?.columns
      const pairs = table.columns.flatMap((column, index) => {
        if (UNFINISHED.includes(`${name}.${column}`)) return []
        const type = today?.find((it) => it.name === column)?.type
        if (!type) throw new Error(`${name}.${column} is gone. Teach stored-rows.ts where its values went.`)
        return { kept: `(entry ->> ${index})::${type}::text`, stored: `${pg.escapeIdentifier(column)}::text` }
      })
      const { rows } = await connection.query<{ count: number }>(
        `select count(*)::int from (
          select ${pairs.map((it) => it.kept).join()} from jsonb_array_elements($1) as entry
          intersect all
          select ${pairs.map((it) => it.stored).join()} from ${pg.escapeIdentifier(name)}) as same`,
        [entry.json],
      )
      found[name] = (found[name] ?? 0) + (rows[0]?.count ?? 0)
    }
    return found
  })
}
