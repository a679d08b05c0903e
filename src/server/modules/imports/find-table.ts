import type { Problem } from '#contracts/core/problems.ts'
import type { ImportLayout, TableOptions } from '#contracts/imports.ts'
import { allOf } from '#domain/words.ts'
import { invalid } from '#platform/errors.ts'
import { forEachPaced } from '#platform/pacing.ts'
import type { Spreadsheet } from '#platform/spreadsheets/read-spreadsheet.ts'
import {
  columnLetter,
  MAX_ROWS,
  type Sheet,
  type SheetRow,
  textOf,
  tooManyRows,
} from '#platform/spreadsheets/sheet.ts'
import { findHeadings, type Headings } from './find-headings.ts'
import { fieldsOf, type Subject } from './subject.ts'

const TOP_ROWS = 12
const SAMPLES = 3
const SAMPLE_LENGTH = 200

export interface Table<Field extends string> {
  layout: ImportLayout
  /** While there are any, the rows cannot be read. */
  questions: Problem[]
  /** Those below the headings that have something in a column that is used. */
  rows: SheetRow[]
  /** The positions of the columns that hold a field. */
  columnsOf(this: void, field: Field): readonly number[]
  /** In a text file, a row wider than this has slipped, as when a comma is not quoted. */
  widthLimit: number
}

interface Candidate<Field> {
  sheet: Sheet
  headings: Headings<Field>
}

const fieldsIn = <Field>(fields: (Field | null)[]): Set<Field> => new Set(fields.filter((it) => it !== null))
const brief = (text: string): string => text.slice(0, SAMPLE_LENGTH)

/** Finds the sheet, the headings and the rows, and what must be asked before they can be read. */
export async function findTable<Field extends string>(
  { sheets, encoding }: Spreadsheet,
  subject: Subject<Field>,
  options: TableOptions<Field>,
): Promise<Table<Field>> {
  const filled = sheets.filter(({ rows }) => rows.length > 0)
  const { sheet, headings, rivals } = await chooseSheet(filled, subject, options)
  const { rows, samples } = await rowsBelow(sheet, headings)
  if (rows.length > MAX_ROWS) throw tooManyRows()

  const width = Math.max(headings.texts.length, samples.length)
  const known = Array.from({ length: width }, (_, index) => headings.fields[index] ?? null)
  const isUnknown = headings.row === 0 && !options.columns
  const fields = isUnknown ? suggestFields(subject, samples) : known
  const columns = fields.map((field, index) => ({
    letter: columnLetter(index),
    heading: brief(headings.texts[index] ?? ''),
    field,
    samples: samples[index] ?? [],
  }))
  const layout: ImportLayout = {
    sheets: encoding ? [] : filled.map(({ name }) => name),
    sheet: encoding ? null : sheet.name,
    encoding,
    headerRow: headings.row,
    topRows: sheet.rows
      .slice(0, TOP_ROWS)
      .map(({ number, cells }) => ({ row: number, cells: cells.map((cell) => brief(textOf(cell))) })),
    columns,
    unusedColumns: columns
      .filter((it) => !it.field && it.samples.length > 0)
      .map((it) => it.heading || `Column ${it.letter}`),
  }

  const positions = new Map(fieldsOf(subject).map(([field]) => [field, positionsOf(fields, field)]))
  const used = [...positions.values()].flat()
  const columnQuestion = isUnknown
    ? 'No row of headings was found. Which column is which?'
    : questionAboutColumns(subject, layout, fields)
  if (!columnQuestion && rows.length === 0)
    throw invalid('file', 'The file has headings, but no rows below them')

  return {
    layout,
    questions: [
      ...question(
        'sheet',
        rivals.length > 1 && `${allOf(rivals)} each have a list. Which sheet is to be imported?`,
      ),
      ...question('columns', columnQuestion),
    ],
    rows: rows.filter(({ cells }) => used.some((index) => (cells[index] ?? '') !== '')),
    columnsOf: (field) => positions.get(field) ?? [],
    widthLimit: encoding && headings.row > 0 ? slipWidth(headings) : Number.POSITIVE_INFINITY,
  }
}

export function question(option: string, message: string | false | undefined): Problem[] {
  return message ? [{ property: `options.${option}`, message }] : []
}

/** Columns beyond the headings are real if the user has said what they hold. */
function slipWidth<Field>({ width, fields }: Headings<Field>): number {
  return Math.max(width, fields.findLastIndex((field) => field !== null) + 1)
}

function positionsOf<Field>(fields: (Field | null)[], field: Field): number[] {
  return fields.flatMap((it, index) => (it === field ? index : []))
}

async function chooseSheet<Field extends string>(
  sheets: Sheet[],
  subject: Subject<Field>,
  options: TableOptions<Field>,
): Promise<Candidate<Field> & { rivals: string[] }> {
  if (sheets.length === 0) throw invalid('file', 'The file is empty')
  const visible = sheets.some(({ isHidden }) => !isHidden) ? sheets.filter((it) => !it.isHidden) : sheets
  const offered = options.sheet ? sheets.filter(({ name }) => name === options.sheet) : visible

  const candidates: Candidate<Field>[] = []
  await forEachPaced(offered, (sheet) => {
    candidates.push({ sheet, headings: findHeadings(sheet, subject, options) })
  })
  const usable = candidates.filter(
    ({ sheet, headings }) =>
      !subject.lacks(fieldsIn(headings.fields)) && sheet.rows.some(({ number }) => number > headings.row),
  )
  const knownCount = ({ headings }: Candidate<Field>): number => fieldsIn(headings.fields).size
  const [best] = (usable.length > 0 ? usable : candidates).toSorted(
    (a, b) => knownCount(b) - knownCount(a) || b.sheet.rows.length - a.sheet.rows.length,
  )
  if (!best)
    throw invalid('options.sheet', `The file has no sheet called ${options.sheet} with anything in it`)
  return { ...best, rivals: usable.map(({ sheet }) => sheet.name) }
}

/** Leaves out the headings where they come again, as at the top of each printed page. */
async function rowsBelow<Field>(
  sheet: Sheet,
  { row: headerRow, texts }: Headings<Field>,
): Promise<{ rows: SheetRow[]; samples: string[][] }> {
  const rows: SheetRow[] = []
  const samples: string[][] = []
  await forEachPaced(sheet.rows, (row) => {
    const { number, cells } = row
    const isRepeat = cells.length === texts.length && cells.every((cell, index) => cell === texts[index])
    if (number <= headerRow || isRepeat) return
    rows.push(row)
    for (const [index, cell] of cells.entries()) {
      const found = (samples[index] ??= [])
      if (cell !== '' && found.length < SAMPLES) found.push(brief(textOf(cell)))
    }
  })
  return { rows, samples }
}

function suggestFields<Field extends string>(subject: Subject<Field>, samples: string[][]): (Field | null)[] {
  const fields: (Field | null)[] = []
  for (const texts of samples) fields.push(texts.length > 0 ? subject.suggest(texts, fieldsIn(fields)) : null)
  return fields
}

function questionAboutColumns<Field extends string>(
  subject: Subject<Field>,
  { columns }: ImportLayout,
  fields: (Field | null)[],
): string | undefined {
  for (const [field, { label, repeats }] of fieldsOf(subject)) {
    const letters = positionsOf(fields, field).map(columnLetter)
    if (!repeats && letters.length > 1) return `Columns ${allOf(letters)} are each ${label}. Which is it?`
  }
  const lacking = subject.lacks(fieldsIn(fields))
  if (!lacking) return undefined
  const headings = columns.map(({ heading }) => heading).filter(Boolean)
  const found = headings.length > 0 ? ` The file has ${allOf(headings)}.` : ''
  return `${lacking}.${found} Which column is which?`
}
