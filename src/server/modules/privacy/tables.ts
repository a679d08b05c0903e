import { type SQL, sql } from 'drizzle-orm'
import type { Db } from '#platform/database/work.ts'
import type { Platform } from '#platform/platform.ts'
import type { PersonalTable, Subject } from '#platform/records/personal-part.ts'

export interface StatedTable extends PersonalTable {
  name: string
}

export function statedTables({ manifests }: Pick<Platform, 'manifests'>): StatedTable[] {
  return manifests.flatMap(({ personalData = {} }) =>
    Object.entries(personalData).map(([name, table]) => ({ name, ...table })),
  )
}

/** All of a table's rows that an erasure reaches. Nothing, if it has none of anyone's. */
export function erasedIn({ rows, traces }: PersonalTable, subject: Subject): SQL | undefined {
  const conditions = [rows, traces].flatMap((condition) => condition?.(subject) ?? [])
  if (conditions.length === 0) return undefined
  return sql`client_id = ${subject.clientId} and (${sql.join(conditions, sql` or `)})`
}

/** A table that has a client, as the database itself describes it. */
export type Shape = {
  name: string
  columns: { name: string; type: string }[]
  /** Its primary key, apart from the client. */
  key: string[]
  /** It has policies. No confined role can read one that has none. */
  isOpen: boolean
}

export async function readShapes(db: Db): Promise<Shape[]> {
  const { rows } = await db.execute<Shape>(sql`
    select relname as name, relrowsecurity as "isOpen",
      (select json_agg(json_build_object('name', attname, 'type', atttypid::regtype::text) order by attnum)
        from pg_attribute where attrelid = pg_class.oid and attnum > 0 and not attisdropped) as columns,
      array(select attname::text from pg_index, unnest(indkey::int2[]) with ordinality as part (number, place), pg_attribute
        where indrelid = pg_class.oid and indisprimary and attrelid = indrelid and attnum = number and attname <> 'client_id'
        order by place) as key
    from pg_class
    where relnamespace = 'public'::regnamespace and relkind in ('r', 'p') and not relispartition
      and exists (select from pg_attribute where attrelid = pg_class.oid and attname = 'client_id')
    order by relname`)
  return rows
}

/** Runs one short transaction, after giving way. */
export type Read = <T>(run: (db: Db) => Promise<T>) => Promise<T>

interface Walk {
  from: string
  where: SQL
  /** Columns that are unique among those rows. With none, they are read at once. */
  key: readonly string[]
  value: SQL
  size?: number
}

/** Each row's value, a chunk at a time, so that no table is held in memory or holds the database. */
export async function* walk<Value>(
  read: Read,
  { from, where, key, value, size = 1000 }: Walk,
): AsyncGenerator<Value[]> {
  const table = sql.identifier(from)
  const columns = sql.join(
    key.map((column) => sql`${table}.${sql.identifier(column)}`),
    sql`, `,
  )
  const texts = sql.join(
    key.map((column) => sql`${sql.identifier(column)}::text`),
    sql`, `,
  )
  const order = key.length > 0 ? sql`order by ${columns} limit ${size}` : sql``
  for (let after = sql``; ; ) {
    const query = sql`select ${value} as value, array[${texts}]::text[] as place from ${table} where ${where} ${after} ${order}`
    const { rows } = await read((db) => db.execute<{ value: Value; place: string[] }>(query))
    const last = rows.at(-1)
    if (!last) return
    yield rows.map((row) => row.value)
    if (rows.length < size || key.length === 0) return
    after = sql`and (${columns}) > ${last.place}`
  }
}
