import { stripVTControlCharacters } from 'node:util'
import { tooLarge } from '../errors.ts'

export const MAX_ROWS = 100_000
export const MAX_COLUMNS = 200
/** Titles and headings stand above the rows that the limit counts. */
export const MAX_ROWS_ABOVE = 50
/** The most that Excel keeps in one cell. */
const MAX_CELL_LENGTH = 32_767

/** A workbook's date, as `2027-06-30` or `2027-06-30T17:00`; or its number, shown with zeros in front. */
export interface FormattedCell {
  type: 'date' | 'padded-number'
  text: string
}

/** Every cell of a CSV file is text. A workbook's keep their kind, as a number may once have been a code. */
export type Cell = string | number | FormattedCell

export interface SheetRow {
  /** As a spreadsheet program shows it. */
  number: number
  /** An empty cell is ''. Those at the end are left off. */
  cells: Cell[]
  /** Set where a text file's row ran on with empty cells, to how many it had in all. */
  paddedTo?: number
}

export interface Sheet {
  name: string
  isHidden: boolean
  /** Empty rows are left out. */
  rows: SheetRow[]
}

export function textOf(cell: Cell | undefined): string {
  if (typeof cell === 'number') return String(cell)
  return typeof cell === 'object' ? cell.text : (cell ?? '')
}

export function isNumberCell(cell: Cell | undefined): boolean {
  return typeof cell === 'number' || (typeof cell === 'object' && cell.type === 'padded-number')
}

/** A, B, … Z, AA, for a position that counts from 0. */
export function columnLetter(index: number): string {
  const letter = String.fromCharCode(65 + (index % 26))
  return index < 26 ? letter : columnLetter(Math.floor(index / 26) - 1) + letter
}

const PLAIN = /^[!-~]*$/
/** Zero-width spaces, soft hyphens and direction marks, which come along with copied text. */
const INVISIBLE = /[\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060\uFEFF]/g
/** Excel's way of keeping a code as text in a CSV file: ="0123". */
const TEXT_FORMULA = /^="([^"]*)"$/

/** Drops what a reader cannot see. Line breaks stay, as they part the items of a list. */
export function tidyText(raw: string): string {
  const text = raw.slice(0, MAX_CELL_LENGTH).replace(TEXT_FORMULA, '$1')
  if (PLAIN.test(text)) return text
  return stripVTControlCharacters(text)
    .replace(INVISIBLE, '')
    .replace(/[\s\p{Cc}]+/gu, (gap) => (gap.includes('\n') ? '\n' : ' '))
    .replace(/\p{Surrogate}/gu, '\uFFFD')
    .trim()
    .normalize('NFC')
}

export function tooManyRows(): Error {
  return tooLarge(`The file has more than the limit of ${MAX_ROWS.toLocaleString('en-GB')} rows`)
}

export function tooManyColumns(rowNumber: number): Error {
  return tooLarge(`Row ${rowNumber} has more than the limit of ${MAX_COLUMNS} columns`)
}

/** Collects a file's rows within the limits, which hold for all its sheets together. */
export class RowCollector {
  #count = 0

  add(rows: SheetRow[], number: number, cells: Cell[]): void {
    const width = cells.findLastIndex((cell) => cell !== '') + 1
    if (width === 0) return
    if (width > MAX_COLUMNS) throw tooManyColumns(number)
    if (++this.#count > MAX_ROWS + MAX_ROWS_ABOVE) throw tooManyRows()
    const row = { number, cells: cells.slice(0, width) }
    rows.push(width < cells.length ? { ...row, paddedTo: cells.length } : row)
  }
}

/** An exported CSV file has an apostrophe before whatever a spreadsheet would run. */
export function withoutFormulaGuard(text: string): string {
  return text.replace(/^'(?=[=+\-@])/, '')
}

/** Text as it would be read back from a file, for telling whether a cell really differs from what is stored. */
export function asReadBack(text: string): string {
  return tidyText(withoutFormulaGuard(tidyText(text))).replaceAll('\n', ' ')
}
