import { Readable } from 'node:stream'
import { setImmediate as nextTurn } from 'node:timers/promises'
import Papa from 'papaparse'
import { invalid } from '../errors.ts'
import type { OnProgress } from '../pacing.ts'
import { RowCollector, type SheetRow, tidyText } from './sheet.ts'

const DELIMITERS = [',', ';', '\t', '|']
const SLICE_LENGTH = 64 * 1024
/** An unfinished row is parsed again with each slice, so an endless one would take quadratic time. */
const MAX_ROW_LENGTH = 1024 * 1024
const SNIFFED_ROWS = 100
/** A first line that tells Excel the separator. Excel does not show it as a row. */
const SEPARATOR_HINT = /^"?sep=(.)"?[,;\t ]*\n/i

/** What stands round a table that was copied from a chat or a web page. */
const CODE_FENCE = /^```\w*$/gm

/** The separator that cuts most rows to one width. Titles above the table, and commas in names, do not. */
function guessDelimiter(text: string): string {
  const start = text.slice(0, SLICE_LENGTH)
  const scores = DELIMITERS.map((delimiter) => {
    const rows = Papa.parse<string[]>(start, { delimiter, newline: '\n', preview: SNIFFED_ROWS }).data
    const widths = rows.map((row) => row.length).filter((width) => width > 1)
    // Between two that cut as many rows, the one that gives more columns wins.
    return Math.max(0, ...widths.map((width) => widths.filter((it) => it === width).length - 1 / width))
  })
  return DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ','
}

/** A quote opens a field only as its first character, but people type `Ada, "O'Neil, Jr"`. */
function dropSpacesBeforeQuotes(text: string, delimiter: string): string {
  return text.replace(/([,;\t|\n]) {1,40}"(?!")/g, (whole, before) =>
    before === delimiter || before === '\n' ? `${before}"` : whole,
  )
}

async function* slicesOf(text: string, onProgress: OnProgress): AsyncGenerator<string> {
  for (let from = 0; from < text.length; from += SLICE_LENGTH) {
    yield text.slice(from, from + SLICE_LENGTH)
    onProgress(from / text.length)
    await nextTurn()
  }
}

/** Reads CSV, TSV and their kin, whatever their separator and line ends. */
export function readDelimited(raw: string, onProgress: OnProgress): Promise<SheetRow[]> {
  const lines = raw.replace(/\r{0,2}\n|\r/g, '\n').replace(CODE_FENCE, '')
  const delimiter = SEPARATOR_HINT.exec(lines)?.[1] ?? guessDelimiter(lines)
  const text = dropSpacesBeforeQuotes(lines.replace(SEPARATOR_HINT, ''), delimiter)
  const source = Readable.from(slicesOf(text, onProgress))

  const collector = new RowCollector()
  const rows: SheetRow[] = []
  let count = 0
  let unfinishedLength = 0

  function take({ data, errors }: Papa.ParseResult<string[]>): void {
    // A slice's unfinished last row is parsed again with the next, so its errors do not count yet.
    const broken = errors.find(({ type, row = 0 }) => type === 'Quotes' && row < data.length)
    if (broken) {
      const row = count + (broken.row ?? 0) + 1
      throw invalid('file', `Row ${row} has a quotation mark (") that is not closed, or has text after it`)
    }
    unfinishedLength = data.length > 0 ? 0 : unfinishedLength + SLICE_LENGTH
    if (unfinishedLength > MAX_ROW_LENGTH) {
      throw invalid(
        'file',
        `Row ${count + 1} is longer than 1 MB. It may have a quotation mark (") that is not closed`,
      )
    }
    for (const cells of data) collector.add(rows, ++count, cells.map(tidyText))
  }

  return new Promise((resolve, reject) => {
    Papa.parse<string[]>(source, {
      delimiter,
      newline: '\n',
      chunk: take,
      complete: () => resolve(rows),
      error(error) {
        source.destroy()
        reject(error)
      },
    })
  })
}
