import type { Endpoint, ParsedInputOf } from '#contracts/core/endpoint.ts'
import { type ExportFormat, exportOf, MAX_EXPORT_ROWS } from '#contracts/core/exports.ts'
import type { Page } from '#contracts/core/lists.ts'
import { invalid } from '../errors.ts'
import { type Context, type Handler, handleWaiting, type WaitingContext } from '../http/handler.ts'
import { type Cell, writeTable } from '../spreadsheets/write-table.ts'

/** Each is its own transaction, so that other requests get their turn. */
const ROWS_IN_CHUNK = 2000

/** By heading. */
export type Columns<Row> = Record<string, (row: Row) => Cell | boolean | undefined>

type ReadPage<Caller, List extends Endpoint, Row> = (
  context: Caller,
  query: ParsedInputOf<List>,
) => Promise<Page<Row> & { nextCursor?: string | null }>

interface Sheet<Row> {
  /** Names the file. */
  title: string
  /** As the audit log calls it. */
  entity: string
  columns: Columns<Row>
  /** Those that depend on the client or the caller. They come last, and never replace one of the same heading. */
  moreColumns?(this: void, context: Context): Promise<Columns<Row>>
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
  readPage: ReadPage<Context, List, Row>,
  sheet: Sheet<NoInfer<Row>>,
): Handler {
  return handleWaitingExport<List, Row>(
    list,
    ({ transaction }, query) => transaction((context) => readPage(context, query)),
    sheet,
  )
}

/** The same for a list that opens its own transactions. */
export function handleWaitingExport<List extends Endpoint, Row>(
  list: List,
  readPage: ReadPage<WaitingContext, List, Row>,
  { title, entity, columns, moreColumns }: Sheet<NoInfer<Row>>,
): Handler {
  const endpoint = exportOf(list) as ReturnType<typeof exportOf> & { access: 'user' }

  return handleWaiting(endpoint, async (waiting, { format, ...filters }) => {
    const { transaction } = waiting
    const all = [columns, moreColumns ? await transaction(moreColumns) : {}].flatMap((it) =>
      Object.entries(it),
    )
    const rows: Cell[][] = []
    for (let page = 1, cursor: string | null | undefined; cursor !== null; page++) {
      const query = { ...filters, page, cursor, per_page: ROWS_IN_CHUNK } as ParsedInputOf<List>
      const { datums, totalCount, nextCursor } = await readPage(waiting, query)
      for (const row of datums) rows.push(all.map(([, read]) => toCell(read(row))))
      requireWithinLimit(Math.max(totalCount, rows.length))
      cursor = datums.length < ROWS_IN_CHUNK ? null : nextCursor
    }
    await transaction(async (work) => {
      work.audit({ entity, action: 'export', recordId: null, label: title, after: { rows: rows.length } })
    })
    return writeTable(
      format as ExportFormat,
      title,
      all.map(([heading]) => heading),
      rows,
    )
  })
}
