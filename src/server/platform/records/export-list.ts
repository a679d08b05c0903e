import type { Endpoint, ParsedInputOf } from '#contracts/core/endpoint.ts'
import { type ExportFormat, exportOf, MAX_EXPORT_ROWS } from '#contracts/core/exports.ts'
import type { Page } from '#contracts/core/lists.ts'
import { invalid } from '../errors.ts'
import { type Context, type Handler, handleWaiting } from '../http/handler.ts'
import { type Cell, writeTable } from '../spreadsheets/write-table.ts'

/** Each is its own transaction, so that other requests get their turn. */
const ROWS_IN_CHUNK = 2000

interface Sheet<Row> {
  /** Names the file. */
  title: string
  /** As the audit log calls it. */
  entity: string
  /** By heading. */
  columns: Record<string, (row: Row) => Cell | boolean | undefined>
}

function toCell(value: Cell | boolean | undefined): Cell {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No'
  return value ?? null
}

function requireWithinLimit(count: number): void {
  if (count <= MAX_EXPORT_ROWS) return
  const limit = MAX_EXPORT_ROWS.toLocaleString('en-GB')
  throw invalid(
    'query',
    `An export can hold at most ${limit} rows. Narrow the list with a filter, and export it in parts`,
  )
}

/** Exports a list by paging through the list's own function, so that it can show nothing which the list would not. */
export function handleExport<List extends Endpoint, Row>(
  list: List,
  readPage: (
    context: Context,
    query: ParsedInputOf<List>,
  ) => Promise<Page<Row> & { nextCursor?: string | null }>,
  { title, entity, columns }: Sheet<NoInfer<Row>>,
): Handler {
  const endpoint = exportOf(list) as ReturnType<typeof exportOf> & { access: 'user' }
  const readers = Object.values(columns)

  return handleWaiting(endpoint, async ({ transaction }, { format, ...filters }) => {
    const rows: Cell[][] = []
    for (let page = 1, cursor: string | null | undefined; cursor !== null; page++) {
      const query = { ...filters, page, cursor, per_page: ROWS_IN_CHUNK } as ParsedInputOf<List>
      const { datums, totalCount, nextCursor } = await transaction((context) => readPage(context, query))
      for (const row of datums) rows.push(readers.map((read) => toCell(read(row))))
      requireWithinLimit(Math.max(totalCount, rows.length))
      cursor = datums.length < ROWS_IN_CHUNK ? null : nextCursor
    }
    await transaction(async (work) => {
      work.audit({ entity, action: 'export', recordId: null, label: title, after: { rows: rows.length } })
    })
    return writeTable(format as ExportFormat, title, Object.keys(columns), rows)
  })
}
