import { eq } from 'drizzle-orm'
import type { Problem } from '#contracts/core/problems.ts'
import type { ObjectType } from '#contracts/custom-fields.ts'
import type { GivenCustomValues } from '#contracts/custom-values.ts'
import { type CustomValues, checkCustomValue, formatCustomValue } from '#domain/custom-values.ts'
import { naturalOrder } from '#platform/database/columns.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { Invalid } from '#platform/errors.ts'
import type { Columns } from '#platform/records/export-list.ts'
import { customField } from '#schema/custom-fields.ts'

/** In the order that they were added, which is their order everywhere. */
export function definitionsOf({ db }: ClientWork, objectType?: ObjectType) {
  return db
    .select()
    .from(customField)
    .where(objectType && eq(customField.objectType, objectType))
    .orderBy(customField.createdAt, naturalOrder(customField.name))
}

/**
 * A record's values once those given are checked and put in. With none given nothing is asked, not even what is
 * required: so a bulk action passes none, and the endpoint that adds one record passes at least `{}`.
 */
export async function mergeCustomValues(
  work: ClientWork,
  objectType: ObjectType,
  given: GivenCustomValues,
  before?: { customValues: CustomValues },
): Promise<CustomValues | undefined> {
  if (!given) return undefined
  // Held, so that a field cannot change or go while a value is written for it.
  const fields = await work.wholeClient(async (whole) => await definitionsOf(whole, objectType).for('share'))
  const problems: Problem[] = Object.keys(given)
    .filter((key) => !fields.some((field) => field.customFieldId === key))
    .map((key) => ({ property: `customValues.${key}`, message: 'Custom field not found' }))

  const all = { ...before?.customValues, ...given }
  const merged: CustomValues = {}
  for (const field of fields) {
    const { customFieldId } = field
    const reading = checkCustomValue(field, all[customFieldId] ?? null, before?.customValues)
    if ('problem' in reading)
      problems.push({ property: `customValues.${customFieldId}`, message: reading.problem })
    else if (reading.value !== null) merged[customFieldId] = reading.value
  }
  if (problems.length > 0) throw new Invalid(problems)
  return merged
}

/** A column of an export for each custom field. */
export async function customColumns(
  work: ClientWork,
  objectType: ObjectType,
): Promise<Columns<{ customValues: CustomValues }>> {
  const columns: Columns<{ customValues: CustomValues }> = {}
  for (const { customFieldId, name, dataType } of await definitionsOf(work, objectType)) {
    columns[name] = ({ customValues: { [customFieldId]: value } }) =>
      typeof value === 'number' ? value : formatCustomValue(dataType, value)
  }
  return columns
}
