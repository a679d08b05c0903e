import { type SQL, sql } from 'drizzle-orm'
import type { ObjectType } from '#contracts/custom-fields.ts'
import type { CustomValue } from '#domain/custom-values.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { fob } from '#schema/credentials.ts'
import { door } from '#schema/hardware.ts'
import { person } from '#schema/people.ts'
import { area } from '#schema/sites.ts'

// One field's values, across all the records of its kind.

const TABLES = { person, fob, area, door }

interface FieldKey {
  objectType: ObjectType
  customFieldId?: string | undefined
}

const hasValue = ({ customFieldId = '' }: FieldKey): SQL => sql`custom_values ? ${customFieldId}`

export async function coverageOf(
  { db }: ClientWork,
  field: FieldKey,
): Promise<{ filled: number; lacking: number }> {
  const table = TABLES[field.objectType]
  const filled = await db.$count(table, hasValue(field))
  return { filled, lacking: (await db.$count(table)) - filled }
}

export async function distinctValuesOf(
  { db }: ClientWork,
  field: FieldKey,
): Promise<{ value: CustomValue; count: number }[]> {
  const { rows } = await db.execute<{ json: string; count: number }>(sql`
    select (custom_values -> ${field.customFieldId}::text)::text as json, count(*)::int as count
    from ${TABLES[field.objectType]} where ${hasValue(field)} group by 1 order by 2 desc, 1`)
  return rows.map(({ json, count }) => ({ value: JSON.parse(json) as CustomValue, count }))
}

export async function removeValuesOf({ db }: ClientWork, field: FieldKey): Promise<void> {
  await db.execute(sql`
    update ${TABLES[field.objectType]}
    set custom_values = custom_values - ${field.customFieldId}::text, version = version + 1 where ${hasValue(field)}`)
}
