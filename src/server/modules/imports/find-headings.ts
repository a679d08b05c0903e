import type { TableOptions } from '#contracts/imports.ts'
import { MAX_ROWS_ABOVE, type Sheet, type SheetRow, textOf } from '#platform/spreadsheets/sheet.ts'
import { columnGuesser, headingKey } from './guess-columns.ts'
import type { Subject } from './subject.ts'

export interface Headings<Field> {
  /** 0 if the sheet has none. */
  row: number
  texts: string[]
  /** How many columns the row has, counting any at its end that have no heading. */
  width: number
  fields: (Field | null)[]
}

/** A code, a date, a phone number or an address. */
const DATA = /\d{3}|\d[-/.]\d|\S@\S/
/** With this many known headings, a row is the headings whatever else it holds. */
const BEYOND_DOUBT = 3

const textsOf = (row: SheetRow | undefined): string[] => row?.cells.map(textOf) ?? []
const filledCount = (row: SheetRow): number => row.cells.filter((cell) => cell !== '').length

/** Where no heading is known: the first full row, if it is all words and the rows below it are not. */
function rowOfWords(top: SheetRow[]): SheetRow | undefined {
  const widest = Math.max(...top.map(filledCount))
  const index = top.findIndex((row) => filledCount(row) > widest / 2)
  const hasData = (row: SheetRow | undefined): boolean => textsOf(row).some((text) => DATA.test(text))
  return !hasData(top[index]) && top.slice(index).some(hasData) ? top[index] : undefined
}

/** Finds the headings below any titles, and says what each column holds, as guessed and then corrected. */
export function findHeadings<Field extends string>(
  sheet: Sheet,
  subject: Subject<Field>,
  { headerRow, columns }: TableOptions<Field>,
): Headings<Field> {
  const guess = columnGuesser(subject)
  const named = new Map(
    Object.entries(Array.isArray(columns) ? {} : (columns ?? {})).map(([it, field]) => [
      headingKey(it),
      field,
    ]),
  )

  function fieldsUnder(texts: string[]): (Field | null)[] {
    const corrections = texts.map((text) => named.get(headingKey(text)))
    return guess(texts).map((guessed, index) => {
      if (corrections[index] !== undefined) return corrections[index]
      return corrections.includes(guessed) ? null : guessed
    })
  }

  function score(row: SheetRow): number {
    const texts = textsOf(row)
    const known = new Set(fieldsUnder(texts).filter(Boolean)).size
    return known < BEYOND_DOUBT && texts.some((text) => DATA.test(text) && !named.has(headingKey(text)))
      ? 0
      : known
  }

  function guessRow(): SheetRow | undefined {
    const top = sheet.rows.slice(0, MAX_ROWS_ABOVE)
    const scores = top.map(score)
    const best = Math.max(0, ...scores)
    return best > 0 ? top[scores.indexOf(best)] : rowOfWords(top)
  }

  const row = headerRow === undefined ? guessRow() : sheet.rows.find(({ number }) => number === headerRow)
  const texts = textsOf(row)
  return {
    row: headerRow ?? row?.number ?? 0,
    texts,
    width: row?.paddedTo ?? texts.length,
    fields: Array.isArray(columns) ? columns : fieldsUnder(texts),
  }
}
