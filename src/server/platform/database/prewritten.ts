import { is, Placeholder, type SQL, sql } from 'drizzle-orm'
import type { PgSelect } from 'drizzle-orm/pg-core'
import { dialect } from './planned.ts'
import type { Db, Work } from './work.ts'

/** The present moment in a query, or where it will go in one that is prewritten. */
export type Now = string | Placeholder

/** A select's columns and joins, in the shape that Drizzle gives them. More can be added only as SQL. */
export interface Prewritten<Select extends PgSelect> {
  _: Pick<Select['_'], 'selectedFields'>
  getSQL(): SQL
}

/**
 * For a wide select on a busy page, which takes Drizzle longer to write than the database to run. It is written once,
 * so only the time may vary.
 */
export function prewritten<Select extends PgSelect>(
  build: (given: { db: Db; now: Now }) => Select,
): (work: Pick<Work, 'db' | 'now'>) => Prewritten<Select> {
  let written: { pieces: string[]; params: unknown[]; select: Select } | undefined
  return ({ db, now }) => {
    if (!written) {
      const select = build({ db, now: sql.placeholder('now') })
      const { sql: text, params } = dialect.sqlToQuery(select.getSQL())
      written = { pieces: text.split(/\$\d+/), params, select }
    }
    const { pieces, params, select } = written
    const values = params.map((param) => sql.param(is(param, Placeholder) ? now : param))
    const text = sql.join(pieces.flatMap((piece, index) => [sql.raw(piece), values[index]]))
    return { _: select._, getSQL: () => text }
  }
}
