import { type SQL, type SQLWrapper, sql } from 'drizzle-orm'
import { customType, integer, uuid } from 'drizzle-orm/pg-core'

/** A moment in time, as the ISO 8601 text in UTC that the API speaks. */
export const instant = customType<{ data: string; driverData: string }>({
  dataType: () => 'timestamp(3) with time zone',
  fromDriver: (value) => new Date(value).toISOString(),
})

export const recordId = () => uuid().notNull().defaultRandom()

export const stampColumns = () => ({
  version: integer().notNull().default(1),
  createdAt: instant().notNull().default(sql`now()`),
})

/** Sorts as people count: Flat 2 before Flat 10, whatever the case or accents. */
export function naturalOrder(text: SQLWrapper): SQL<string> {
  return sql<string>`natural_key(${text})`
}

/** One array parameter, where Drizzle would otherwise spread the array into a list. */
export function uuidArray(ids: readonly string[]): SQL {
  return sql`${sql.param(ids)}::uuid[]`
}

export function isAnyOf(column: SQLWrapper, ids: readonly string[]): SQL {
  return sql`${column} = any(${uuidArray(ids)})`
}

export function textArray(values: readonly string[]): SQL {
  return sql`${sql.param(values)}::text[]`
}

export function isAnyTextOf(column: SQLWrapper, values: readonly string[]): SQL {
  return sql`${column} = any(${textArray(values)})`
}

/** As the API writes an instant, for where no column decodes it. */
export function asInstant(time: SQLWrapper): SQL {
  return sql`to_char(${time} at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`
}

/** Equal but for case, as the unique indexes on names compare them. */
export function sameText(column: SQLWrapper, value: string): SQL {
  return sql`lower(${column}) = lower(${value})`
}
