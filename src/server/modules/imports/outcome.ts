import type * as z from 'zod'
import { check } from '#contracts/core/problems.ts'
import type { ImportQuery, ImportRow, RowCounts } from '#contracts/imports.ts'
import { amountOf } from '#domain/words.ts'
import { forbidden, Invalid, invalid } from '#platform/errors.ts'

const MAX_PROBLEMS_LISTED = 100

/** The property of a row's error that says the user lacks a permission. */
export const PERMISSION_PROPERTY = 'permission'

export function readOptions<Schema extends z.ZodType>(schema: Schema, json = ''): z.output<Schema> {
  const checked = check(schema, json.trim() === '' ? {} : parseJson(json))
  if (checked.ok) return checked.value
  throw new Invalid(
    checked.problems.map(({ property, message }) => ({
      property: property ? `options.${property}` : 'options',
      message,
    })),
  )
}

function parseJson(json: string): unknown {
  try {
    return JSON.parse(json)
  } catch {
    throw invalid('options', 'Options must be JSON')
  }
}

export function countRows(rows: readonly ImportRow[]): RowCounts {
  const counts = { create: 0, update: 0, unchanged: 0, error: 0 }
  for (const { action } of rows) counts[action]++
  return counts
}

/** The rows that the caller asked to see. */
export function rowsAskedFor<Row extends ImportRow>(rows: Row[], query: ImportQuery): Row[] {
  const { action, page, per_page: size } = query
  const matching = action ? rows.filter((row) => row.action === action) : rows
  return size ? matching.slice((page - 1) * size, page * size) : matching
}

/** All or nothing: one bad row refuses the file. */
export function requireNoErrors(rows: readonly ImportRow[]): void {
  const bad = rows.filter((row) => row.action === 'error')
  if (bad.length === 0) return
  const denied = bad.flatMap((row) => row.errors).find(({ property }) => property === PERMISSION_PROPERTY)
  if (denied) throw forbidden(denied.message)

  const count = amountOf(bad.length, 'row has an error', 'rows have errors')
  throw new Invalid([
    { property: 'file', message: `${count}, so nothing was imported. Correct the file, or skip bad rows` },
    ...bad.slice(0, MAX_PROBLEMS_LISTED).flatMap(({ row, errors }) =>
      errors.map(({ property, message }) => ({
        property: `rows.${row}.${property}`,
        message: `Row ${row}: ${message}`,
      })),
    ),
  ])
}
