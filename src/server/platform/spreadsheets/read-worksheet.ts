import { forEachPaced } from '../pacing.ts'
import type { NumberReader } from './number-formats.ts'
import {
  type Cell,
  MAX_COLUMNS,
  MAX_ROWS,
  type RowCollector,
  type SheetRow,
  tidyText,
  tooManyColumns,
} from './sheet.ts'
import type { Attributes, XmlArchive } from './xml-archive.ts'

interface WorkbookParts {
  archive: XmlArchive
  sharedStrings: string[]
  readNumber: NumberReader
  collector: RowCollector
}

/** Gathers a cell's or a shared string's text, without its formula or its guide to pronunciation. */
class TextGatherer {
  #text = ''
  #isInText = false
  #isInPhonetics = false

  open(name: string): void {
    if (name === 'rPh') this.#isInPhonetics = true
    this.#isInText = (name === 't' || name === 'v') && !this.#isInPhonetics
  }

  add(text: string): void {
    if (this.#isInText) this.#text += text
  }

  close(name: string): void {
    if (name === 'rPh') this.#isInPhonetics = false
    this.#isInText = false
  }

  take(): string {
    // Characters that XML cannot hold are written as _x000D_.
    const text = this.#text.replace(/_x([0-9A-F]{4})_/gi, (_, hex: string) =>
      String.fromCharCode(Number.parseInt(hex, 16)),
    )
    this.#text = ''
    return tidyText(text)
  }
}

export async function readSharedStrings(archive: XmlArchive, path: string): Promise<string[]> {
  const strings: string[] = []
  const gatherer = new TextGatherer()
  await archive.read(path, {
    open: (name) => gatherer.open(name),
    text: (text) => gatherer.add(text),
    close(name) {
      gatherer.close(name)
      if (name === 'si') strings.push(gatherer.take())
    },
  })
  return strings
}

/** The position, from 0, of the column in a reference such as AB12. */
function columnIn(reference: string): number {
  const letters = /^[A-Z]{1,3}/.exec(reference.toUpperCase())?.[0] ?? 'A'
  return letters.split('').reduce((total, letter) => total * 26 + letter.charCodeAt(0) - 64, 0) - 1
}

function cellFrom(parts: WorkbookParts, { t: type = 'n', s: style }: Attributes, text: string): Cell {
  if (text === '') return ''
  if (type === 's') return parts.sharedStrings[Number(text)] ?? ''
  if (type === 'b') return text === '1' ? 'TRUE' : 'FALSE'
  if (type === 'd') return { type: 'date', text: text.slice(0, 16).replace('T00:00', '') }
  const isNumber = type === 'n' && Number.isFinite(Number(text))
  return isNumber ? parts.readNumber(Number(text), Number(style ?? 0)) : text
}

function putCell({ number, cells }: SheetRow, column: number, cell: Cell): void {
  if (cell === '') return
  if (column >= MAX_COLUMNS) throw tooManyColumns(number)
  while (cells.length < column) cells.push('')
  cells[column] = cell
}

/** Rows and cells may leave out their references, and then follow the one before. */
export async function readWorksheet(parts: WorkbookParts, path: string): Promise<SheetRow[]> {
  const rows: SheetRow[] = []
  const mergedRanges: string[] = []
  const gatherer = new TextGatherer()
  let row: SheetRow = { number: 0, cells: [] }
  let column = -1
  let cell: Attributes = {}
  let isFormula = false

  await parts.archive.read(path, {
    open(name, attributes) {
      gatherer.open(name)
      if (name === 'c') {
        cell = attributes
        column = attributes.r ? columnIn(attributes.r) : column + 1
        isFormula = false
      } else if (name === 'row') {
        row = { number: Math.trunc(Number(attributes.r)) || row.number + 1, cells: [] }
        column = -1
      } else if (name === 'f') isFormula = true
      else if (name === 'mergeCell' && mergedRanges.length < MAX_ROWS) mergedRanges.push(attributes.ref ?? '')
    },
    text: (text) => gatherer.add(text),
    close(name) {
      gatherer.close(name)
      if (name === 'row') parts.collector.add(rows, row.number, row.cells)
      if (name !== 'c') return
      const text = gatherer.take()
      // A program may write a formula without working it out. That is not the same as a blank.
      const isUnworked = isFormula && text === '' && cell.t !== 'str'
      putCell(row, column, isUnworked ? '#FORMULA!' : cellFrom(parts, cell, text))
    },
  })
  await fillMergedCells(rows, mergedRanges)
  return rows
}

/** A flat written once beside a whole household belongs to each of its rows. */
async function fillMergedCells(rows: SheetRow[], ranges: string[]): Promise<void> {
  if (ranges.length === 0) return
  const positions = new Map(rows.map((row, index) => [row.number, index]))
  await forEachPaced(ranges, (range) => {
    const [, top, bottom] = /^[A-Z]+(\d+):[A-Z]+(\d+)$/.exec(range) ?? []
    const first = positions.get(Number(top))
    if (first === undefined) return
    const column = columnIn(range)
    const cell = rows[first]?.cells[column] ?? ''
    for (let index = first + 1; cell !== ''; index++) {
      const row = rows[index]
      if (!row || row.number > Number(bottom) || (row.cells[column] ?? '') !== '') break
      putCell(row, column, cell)
    }
  })
}
