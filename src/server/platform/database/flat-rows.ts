import { Column, type DriverValueDecoder, is, SQL } from 'drizzle-orm'
import type { PgSelect } from 'drizzle-orm/pg-core'
import { dialect } from './planned.ts'
import type { Prewritten } from './prewritten.ts'
import type { Db } from './work.ts'

type Decoder = DriverValueDecoder<unknown, unknown>

function decoderOf(field: unknown): Decoder {
  if (is(field, Column)) return field
  if (is(field, SQL)) return (field as SQL & { decoder: Decoder }).decoder
  throw new Error('A flat select holds only columns and expressions')
}

/**
 * Runs a select that has no nested objects. Drizzle works out what kind of field it has afresh for
 * every cell, which for a page of rows costs nearly as much as the query; this does so once a column.
 */
export async function flatRows<Select extends PgSelect>(
  db: Db,
  select: Select | Prewritten<Select>,
  statement: SQL = select.getSQL(),
): Promise<Awaited<Select>[number][]> {
  const fields = Object.entries(select._.selectedFields).map(([key, field]) => ({
    key,
    decoder: decoderOf(field),
  }))
  const blank = Object.fromEntries(fields.map(({ key }) => [key, null]))

  function decode(cells: unknown[]): Record<string, unknown> {
    const row: Record<string, unknown> = { ...blank }
    for (const [index, { key, decoder }] of fields.entries()) {
      if (cells[index] !== null) row[key] = decoder.mapFromDriverValue(cells[index])
    }
    return row
  }
  const query = db._.session.prepareQuery(dialect.sqlToQuery(statement), undefined, undefined, true, (rows) =>
    rows.map(decode),
  )
  return (await query.execute()) as Awaited<Select>[number][]
}
