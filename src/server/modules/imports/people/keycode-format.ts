import type { Problem } from '#contracts/core/problems.ts'
import type { PersonImportField } from '#contracts/person-imports.ts'
import { type KeycodeFormat, suggestsNotHex } from '#domain/identifiers/keycode-formats.ts'
import { forEachPaced } from '#platform/pacing.ts'
import { question, type Table } from '../find-table.ts'
import { writtenKeycodes } from './row-reader.ts'

/** Hex, unless the column or its heading suggests otherwise; and then only the user can say. */
export async function settleKeycodeFormat(
  { rows, layout, columnsOf }: Table<PersonImportField>,
  chosen: KeycodeFormat | undefined,
): Promise<{ format: KeycodeFormat | null; questions: Problem[] }> {
  const columns = columnsOf('keycode')
  if (columns.length === 0) return { format: null, questions: [] }
  if (chosen) return { format: chosen, questions: [] }

  const [facility = -1] = columnsOf('facilityCode')
  const texts: string[] = []
  await forEachPaced(rows, ({ cells }) => {
    for (const index of columns) texts.push(...writtenKeycodes(cells[index], cells[facility]))
  })
  const headings = columns.map((index) => layout.columns[index]?.heading).join(' ')
  const isInDoubt = /\bdec(imal)?\b/i.test(headings) || (!/\bhex/i.test(headings) && suggestsNotHex(texts))
  if (!isInDoubt || texts.length === 0) return { format: 'hex', questions: [] }

  const message = `The keycodes, such as ${texts[0]?.slice(0, 20)}, may not be hex. Are they hex, decimal, or a facility code and card number?`
  return { format: null, questions: question('keycodeFormat', message) }
}
