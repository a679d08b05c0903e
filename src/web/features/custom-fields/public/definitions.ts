import { customFieldApi, type FieldDefinition, type ObjectType } from '#contracts/custom-fields.ts'
import { type CustomValues, formatCustomValue } from '#domain/custom-values.ts'
import { useApi } from '#kit/api/queries.ts'
import type { Column } from '#kit/table/rows.tsx'

/** None until they have loaded, so that a page need not wait for them. */
export function useCustomFields(objectType: ObjectType): FieldDefinition[] {
  return useApi(customFieldApi.definitions, {}).data?.filter((field) => field.objectType === objectType) ?? []
}

export function showValue({ customFieldId, dataType }: FieldDefinition, values: CustomValues): string | null {
  return formatCustomValue(dataType, values[customFieldId])
}

/** A column for each field that is to be shown in tables, in the cards that they become when narrow, or in both. */
export function useCustomColumns<Row extends { customValues: CustomValues }>(
  objectType: ObjectType,
): Column<Row>[] {
  return useCustomFields(objectType)
    .filter(({ showInTable, showInTile }) => showInTable || showInTile)
    .map((field) => ({
      // The space keeps it apart from a column of the list's own that has the same title.
      title: `${field.name} `,
      only: (!field.showInTile && 'table') || (!field.showInTable && 'card') || undefined,
      tight: field.dataType === 'date' || undefined,
      cell: ({ customValues }) => showValue(field, customValues),
    }))
}
