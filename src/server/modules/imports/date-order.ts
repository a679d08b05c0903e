import type { Problem } from '#contracts/core/problems.ts'
import { type DateOrder, orderShownBy } from '#domain/time/written-dates.ts'
import { forEachPaced } from '#platform/pacing.ts'
import type { SheetRow } from '#platform/spreadsheets/sheet.ts'
import { question } from './find-table.ts'

interface SettledDateOrder {
  /** Null where the file has no date that depends on it, or must be asked about. */
  order: DateOrder | null
  isAssumed: boolean
  questions: Problem[]
}

/** One order holds for a whole file: the one that its dates prove, or else the British. */
export async function settleDateOrder(
  rows: readonly SheetRow[],
  columns: readonly number[],
  chosen: DateOrder | undefined,
): Promise<SettledDateOrder> {
  if (chosen) return { order: chosen, isAssumed: false, questions: [] }

  const evidence: Partial<Record<DateOrder | 'either', string>> = {}
  await forEachPaced(rows, ({ number, cells }) => {
    for (const cell of columns.map((index) => cells[index])) {
      if (typeof cell !== 'string' || cell === '') continue
      const order = orderShownBy(cell)
      if (order) evidence[order] ??= `${cell} in row ${number}`
    }
  })

  const { 'day-first': dayFirst, 'month-first': monthFirst, either } = evidence
  if (dayFirst && monthFirst) {
    const message = `${dayFirst} has the day first, but ${monthFirst} has the month first. Which way round are the dates?`
    return { order: null, isAssumed: false, questions: question('dateOrder', message) }
  }
  if (monthFirst) return { order: 'month-first', isAssumed: false, questions: [] }
  return {
    order: dayFirst || either ? 'day-first' : null,
    isAssumed: !dayFirst && Boolean(either),
    questions: [],
  }
}
