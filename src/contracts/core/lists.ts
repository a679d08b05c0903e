import * as z from 'zod'
import { NAME_LENGTH, text } from './fields.ts'

export const MAX_PAGE_SIZE = 500
export const DEFAULT_PAGE_SIZE = 50

export const pageSize = z.coerce.number<number>().int().min(1).max(MAX_PAGE_SIZE).default(DEFAULT_PAGE_SIZE)
export const searchText = text.max(NAME_LENGTH).optional()

/** The query of a list. It sorts by the first key unless asked; `-key` sorts the other way. */
export function listQuery<const Key extends string>(sortKeys: readonly [Key, ...Key[]]) {
  const sorts = sortKeys.flatMap((key): (Key | `-${Key}`)[] => [key, `-${key}`])
  return z.object({
    query: searchText,
    page: z.coerce.number<number>().int().min(1).max(1_000_000).default(1),
    per_page: pageSize,
    sort: z.enum(sorts).prefault(sortKeys[0] as never),
  })
}

export interface ListQuery<Key extends string> {
  query?: string | undefined
  page: number
  per_page: number
  sort: Key | `-${Key}`
}

export function pageOf<Row extends z.ZodType>(row: Row) {
  return z.object({ datums: z.array(row), totalCount: z.int() })
}

export interface Page<Row> {
  datums: Row[]
  totalCount: number
}
