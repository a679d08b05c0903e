import { eq } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import { type customFieldApi, MOST_CUSTOM_FIELDS, OBJECT_NOUNS } from '#contracts/custom-fields.ts'
import { type DataType, readCustomValue } from '#domain/custom-values.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { forbidden, invalid } from '#platform/errors.ts'
import { RecordStore } from '#platform/records/record-store.ts'
import { customField } from '#schema/custom-fields.ts'
import { coverageOf, distinctValuesOf, removeValuesOf } from './stored-values.ts'

export type CustomFieldRow = typeof customField.$inferSelect

export const customFields = new RecordStore(customField, {
  label: (row) => row.name,
  clashes: {
    custom_field_name_unique: { property: 'name', message: 'Name is already used by another custom field' },
  },
})

function choicesFor(dataType: DataType, choices: string[] = []): string[] {
  if (dataType !== 'choice') return []
  if (choices.length === 0) throw invalid('choices', 'Choices is required')
  if (new Set(choices.map((choice) => choice.toLowerCase())).size < choices.length)
    throw invalid('choices', 'Choice is a duplicate')
  return choices
}

export async function createCustomField(
  work: ClientWork,
  input: ParsedInputOf<typeof customFieldApi.create>,
): Promise<CustomFieldRow> {
  if (work.siteIds) throw forbidden('You are limited to some sites, so you cannot add a custom field')
  if ((await work.db.$count(customField, eq(customField.objectType, input.objectType))) >= MOST_CUSTOM_FIELDS)
    throw invalid('objectType', `Each kind of record can have at most ${MOST_CUSTOM_FIELDS} custom fields`)
  return customFields.insert(work, { ...input, choices: choicesFor(input.dataType, input.choices) })
}

export async function updateCustomField(
  work: ClientWork,
  { customFieldId, version, ...changes }: ParsedInputOf<typeof customFieldApi.update>,
): Promise<CustomFieldRow> {
  const before = await customFields.lock(work, customFieldId, version)
  const dataType = changes.dataType ?? before.dataType
  const choices = choicesFor(dataType, changes.choices ?? before.choices)
  const isRetyped = dataType !== before.dataType
  if (isRetyped || before.choices.some((choice) => !choices.includes(choice)))
    await refuseStranding(work, { ...before, dataType, choices }, isRetyped ? 'dataType' : 'choices')
  return customFields.update(work, before, { ...changes, choices })
}

/** Every value must be good, just as it stands, under the new rules. None is named, as the editor may not see records. */
async function refuseStranding(work: ClientWork, field: CustomFieldRow, property: string): Promise<void> {
  const stranded = (await distinctValuesOf(work, field)).filter(({ value }) => {
    const reading = readCustomValue(field, value)
    return !('value' in reading) || reading.value !== value
  })
  if (stranded.length === 0) return
  const count = stranded.reduce((sum, it) => sum + it.count, 0)
  const [one, many] = OBJECT_NOUNS[field.objectType]
  const who = count === 1 ? `1 ${one} has` : `${count.toLocaleString('en-GB')} ${many} have`
  const what =
    property === 'choices'
      ? `a choice that would go: ${stranded.map(({ value }) => value).join(', ')}`
      : 'a value that would not fit this type'
  throw invalid(property, `${who} ${what}. Change or clear those first`)
}

export async function deleteCustomField(
  work: ClientWork,
  { customFieldId }: { customFieldId: string },
): Promise<void> {
  const row = await customFields.lock(work, customFieldId)
  const { filled } = await coverageOf(work, row)
  await removeValuesOf(work, row)
  if (filled > 0)
    customFields.audit(work, row, 'update', { before: { values: filled }, after: { values: 0 } })
  await customFields.remove(work, row)
}
