import type { FieldDefinition } from '#contracts/custom-fields.ts'
import { type CustomValues, formatCustomValue, type Reading, readCustomValue } from '#domain/custom-values.ts'
import { type DateOrder, readWrittenDate } from '#domain/time/written-dates.ts'
import { definitionsOf } from '#modules/custom-fields/index.ts'
import type { Context } from '#platform/http/handler.ts'
import { withSerialAsDate } from '#platform/spreadsheets/serial-dates.ts'
import { asReadBack } from '#platform/spreadsheets/sheet.ts'
import type { customField } from '#schema/custom-fields.ts'
import type { RowDraft } from './row-draft.ts'

export type CustomFieldRow = typeof customField.$inferSelect

/** A row describes people and fobs. It only names areas. */
export async function loadCustomFields(context: Context): Promise<CustomFieldRow[]> {
  const kinds = context.actor.permissions.has('FOB_READ') ? ['person', 'fob'] : ['person']
  return (await definitionsOf(context)).filter(({ objectType }) => kinds.includes(objectType))
}

export function readCustomCell(
  field: FieldDefinition,
  text: string,
  { dateOrder, timeZone }: { dateOrder: DateOrder; timeZone: string },
): Reading {
  if (field.dataType === 'boolean' && /^(yes|y|true|1)$/i.test(text)) return { value: true }
  if (field.dataType === 'boolean' && /^(no|n|false|0)$/i.test(text)) return { value: false }
  if (field.dataType === 'date' && text !== '') {
    const reading = readWrittenDate(withSerialAsDate(text), dateOrder, timeZone)
    return readCustomValue(field, 'date' in reading ? reading.date.slice(0, 10) : text)
  }
  return readCustomValue(field, field.choices.find((choice) => asReadBack(choice) === text) ?? text)
}

export const isSameValue = (given: unknown, stored: unknown): boolean =>
  typeof given === 'string' && typeof stored === 'string'
    ? asReadBack(given) === asReadBack(stored)
    : given === stored

/** All of a record's values after a row, or nothing if the row changes none. A blank cell leaves a value alone. */
export function planCustomValues(
  draft: RowDraft,
  fields: readonly FieldDefinition[],
  stored: CustomValues,
  note: (change: string) => unknown,
): CustomValues | undefined {
  let planned: CustomValues | undefined
  for (const { customFieldId, name, dataType } of fields) {
    const [given, current] = [draft.values.customValues[customFieldId], stored[customFieldId]]
    if (given === undefined || isSameValue(given, current)) continue
    planned = { ...(planned ?? stored), [customFieldId]: given }
    const [from, to] = [current, given].map((value) => formatCustomValue(dataType, value))
    note(`${name} ${from === null ? 'becomes' : `changes from ${from} to`} ${to}`)
  }
  return planned
}

/** An import is bulk work, which a required field never stops. */
export function noteMissingValues(draft: RowDraft, fields: readonly FieldDefinition[]): void {
  for (const { customFieldId, name, required } of fields) {
    if (required && !(customFieldId in draft.values.customValues))
      draft.notes.push(`${name} is required, and is left blank`)
  }
}
