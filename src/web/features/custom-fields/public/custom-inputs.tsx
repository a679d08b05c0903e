import { Select, TextInput } from '@mantine/core'
import { type ReactNode, useState } from 'react'
import type { FieldDefinition, ObjectType } from '#contracts/custom-fields.ts'
import { type CustomValue, type CustomValues, checkCustomValue } from '#domain/custom-values.ts'
import { FieldHeading, FieldRow } from '#kit/form/form.tsx'
import { LocalDateInput } from '#kit/form/local-date-input.tsx'
import { useSubmitCheck } from '#kit/form/submit-checks.ts'
import { useCustomFields } from './definitions.ts'

/** The little of a form that is needed. A new record's `customValues` begin as undefined. */
export interface CustomValuesForm {
  values: { customValues: CustomValues | undefined }
  errors: Record<string, ReactNode>
  getValues(): { customValues: CustomValues | undefined }
  setFieldValue(path: 'customValues', value: CustomValues): void
  clearFieldError(path: string): void
}

const YES_OR_NO = ['Yes', 'No']

export function CustomInputs({ of, form }: { of: ObjectType; form: CustomValuesForm }): ReactNode {
  const fields = useCustomFields(of)
  const [stored] = useState(form.values.customValues)
  if (fields.length === 0) return null
  return (
    <>
      <FieldHeading>Custom fields</FieldHeading>
      <FieldRow>
        {fields.map((field) => (
          <CustomInput key={field.customFieldId} field={field} form={form} stored={stored} />
        ))}
      </FieldRow>
    </>
  )
}

interface CustomInputProps {
  field: FieldDefinition
  form: CustomValuesForm
  stored: CustomValues | undefined
}

function CustomInput({ field, form, stored }: CustomInputProps): ReactNode {
  const { customFieldId, name, dataType, choices, required } = field
  const path = `customValues.${customFieldId}`
  const value = form.values.customValues?.[customFieldId] ?? ''
  useSubmitCheck(path, async () => {
    const reading = checkCustomValue(field, form.getValues().customValues?.[customFieldId] ?? null, stored)
    return 'problem' in reading ? reading.problem : null
  })

  function set(next: CustomValue | null): void {
    form.setFieldValue('customValues', { ...form.getValues().customValues, [customFieldId]: next ?? '' })
    form.clearFieldError(path)
  }

  const shared = { label: name, withAsterisk: required, error: form.errors[path], 'data-path': path }
  const choosing = { ...shared, clearable: !required, allowDeselect: false }
  if (dataType === 'date')
    return <LocalDateInput {...shared} withoutTime value={String(value)} onChange={set} />
  if (dataType === 'choice')
    return <Select {...choosing} searchable data={choices} value={String(value) || null} onChange={set} />
  if (dataType === 'boolean') {
    const chosen = value === '' ? null : YES_OR_NO[value ? 0 : 1]
    return (
      <Select
        {...choosing}
        data={YES_OR_NO}
        value={chosen}
        onChange={(word) => set(word && word === 'Yes')}
      />
    )
  }
  return (
    <TextInput
      {...shared}
      autoComplete="off"
      inputMode={dataType === 'number' ? 'decimal' : undefined}
      value={String(value)}
      onChange={({ currentTarget }) => set(currentTarget.value)}
    />
  )
}
