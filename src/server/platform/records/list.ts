import { and, type SQL, type SQLWrapper, sql } from 'drizzle-orm'
import type { PgSelect, PgTable, PgView } from 'drizzle-orm/pg-core'
import type { ListQuery, Page } from '#contracts/core/lists.ts'
import { flatRows } from '../database/flat-rows.ts'
import type { Prewritten } from '../database/prewritten.ts'
import type { Db } from '../database/work.ts'

/** A condition, or nothing where its filter was not asked for. */
export type Filter = SQL | undefined | false | ''

/** Nothing, if none was asked for. */
export function everyFilter(filters: readonly Filter[]): SQL | undefined {
  return and(...filters.filter((filter) => typeof filter === 'object'))
}

interface List<Select extends PgSelect, Key extends string> {
  /** The columns, flat and id first, and the joins, made dynamic. Joins must neither add rows nor drop them. */
  select: Select | Prewritten<Select>
  /** The table whose rows are listed. Filters refer to it alone, so counting needs no joins. */
  table: PgTable | PgView
  filters: Filter[]
  sorts: Record<Key, SQLWrapper | SQLWrapper[]>
  /** Makes the order total, so that no row falls between two pages. */
  id: SQLWrapper
}

/** One page of a query that a module has written. */
export async function listPage<Select extends PgSelect, Key extends string>(
  db: Db,
  query: ListQuery<NoInfer<Key>>,
  { select, table, filters, sorts, id }: List<Select, Key>,
): Promise<Page<Awaited<Select>[number]>> {
  const where = everyFilter(filters)
  const direction = sql.raw(query.sort.startsWith('-') ? 'desc' : 'asc')
  const keys = [sorts[query.sort.replace(/^-/, '') as Key], id].flat()
  const offset = (query.page - 1) * query.per_page

  const order = keys.map((key) => sql`${key} ${direction}`)

  const rowsWhere = (condition: SQL | undefined, skipped: number): SQL =>
    'where' in select
      ? select
          .where(condition)
          .orderBy(...order)
          .limit(query.per_page)
          .offset(skipped)
          .getSQL()
      : sql`${select.getSQL()} where ${condition ?? sql`true`}
          order by ${sql.join(order, sql`, `)} limit ${query.per_page} offset ${skipped}`
  const page = rowsWhere(where, offset)
  // PostgreSQL works out every column of the rows that it skips, unless only their ids are asked for.
  const statement =
    offset > 0 ? rowsWhere(sql`${id} = any(array(select id from (${page}) page (id)))`, 0) : page
  const datums = await flatRows(db, select, statement)

  const isLastPage = datums.length < query.per_page && (datums.length > 0 || offset === 0)
  return { datums, totalCount: isLastPage ? offset + datums.length : await db.$count(table, where) }
}

export function mapPage<Row, Shown>(page: Page<Row>, present: (row: Row) => Shown): Page<Shown> {
  return { datums: page.datums.map(present), totalCount: page.totalCount }
}

/** A filter for a flag: the condition, its opposite, or neither. */
export function whether(flag: boolean | undefined, condition: SQLWrapper): Filter {
  if (flag === undefined) return undefined
  return flag ? sql`(${condition})` : sql`not (${condition})`
}

/** Requires every word that the user typed. Each is passed on as a LIKE pattern for folded text. */
export function everyWord(
  query: string | undefined,
  matches: (pattern: SQL) => SQL | undefined,
): SQL | undefined {
  const words = query?.split(/\s+/).filter((word) => word !== '') ?? []
  return and(...words.map((word) => matches(sql`contains_pattern(${word})`)))
}

/** The usual search: every word somewhere in these columns, whatever the case or accents. */
export function searchIn(query: string | undefined, ...columns: SQLWrapper[]): SQL | undefined {
  return everyWord(
    query,
    (pattern) => sql`fold(concat_ws(' ', ${sql.join(columns, sql`, `)})) like ${pattern}`,
  )
}
