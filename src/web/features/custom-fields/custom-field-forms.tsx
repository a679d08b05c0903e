import { Checkbox, Select, Textarea } from '@mantine/core'
import type { ReactNode } from 'react'
import { type CustomField, customFieldApi, DATA_TYPE_LABELS, OBJECT_NOUNS } from '#contracts/custom-fields.ts'
import { useApi, useLoaded } from '#kit/api/queries.ts'
import { DeleteForm } from '#kit/form/delete-form.tsx'
import { FieldHeading, FieldRow } from '#kit/form/form.tsx'
import { NameInput } from '#kit/form/name-input.tsx'
import { RouteForm } from '#kit/form/route-form.tsx'
import { type Fields, useApiForm } from '#kit/form/use-api-form.ts'
import { optionsOf } from '#kit/form/values.ts'
import { countOf } from '#kit/page/format.ts'
import { Warning } from '#kit/page/warning.tsx'
import { customFieldCrumbs, OBJECT_LABELS, toCustomField } from './custom-field-actions.ts'

function valuesOf(field?: CustomField) {
  return {
    name: field?.name ?? '',
    objectType: field?.objectType ?? 'person',
    dataType: field?.dataType ?? 'text',
    choices: field?.choices.join('\n') ?? '',
    required: field?.required ?? false,
    showInTable: field?.showInTable ?? false,
    showInTile: field?.showInTile ?? false,
    public: field?.public ?? false,
    version: field?.version,
  }
}
type Values = ReturnType<typeof valuesOf>

function fieldsOf({ objectType: _objectType, version: _version, choices, ...rest }: Values) {
  return { ...rest, choices: choices.split('\n').filter((line) => line.trim() !== '') }
}

export function CreateCustomField(): ReactNode {
  const form = useApiForm(customFieldApi.create, {
    initialValues: valuesOf(),
    toInput: (values) => ({ ...fieldsOf(values), objectType: values.objectType }),
  })
  return (
    <RouteForm
      form={form}
      title="Add a custom field"
      crumbs={customFieldCrumbs()}
      submitLabel="Add custom field"
      success="Custom field added"
      next={({ customFieldId }) => toCustomField(customFieldId)}
    >
      <CustomFieldFields form={form} />
    </RouteForm>
  )
}

export function EditCustomField({ customFieldId }: { customFieldId: string }): ReactNode {
  const field = useLoaded(customFieldApi.get, { customFieldId })
  const form = useApiForm(customFieldApi.update, {
    initialValues: valuesOf(field),
    toInput: (values) => ({ ...fieldsOf(values), customFieldId, version: values.version }),
  })
  return (
    <RouteForm
      form={form}
      title={`Edit ${field.name}`}
      crumbs={customFieldCrumbs(field)}
      success="Custom field saved"
    >
      <CustomFieldFields form={form} customFieldId={customFieldId} />
    </RouteForm>
  )
}

export function DeleteCustomField({ customFieldId }: { customFieldId: string }): ReactNode {
  const field = useLoaded(customFieldApi.get, { customFieldId })
  const { filled } = useLoaded(customFieldApi.coverage, { customFieldId, objectType: field.objectType })
  const nouns = OBJECT_NOUNS[field.objectType]
  return (
    <DeleteForm
      api={customFieldApi}
      input={{ customFieldId }}
      name={field.name}
      crumbs={customFieldCrumbs(field)}
    >
      {filled === 0
        ? `No ${nouns[0]} has a value for it.`
        : `Its value will be deleted from ${countOf(filled, ...nouns)}.`}
    </DeleteForm>
  )
}

function CustomFieldFields({
  form,
  customFieldId,
}: {
  form: Fields<Values>
  customFieldId?: string
}): ReactNode {
  const { objectType, dataType, required } = form.values
  const lacking = useApi(customFieldApi.coverage, required ? { objectType, customFieldId } : undefined).data
    ?.lacking
  const [one, many] = OBJECT_NOUNS[objectType]
  const ticked = (name: string) => form.getInputProps(name, { type: 'checkbox' })
  return (
    <>
      <FieldRow columns={3}>
        <NameInput {...form.getInputProps('name')} />
        <Select
          label="For"
          data={optionsOf(OBJECT_LABELS)}
          allowDeselect={false}
          readOnly={customFieldId !== undefined}
          description={customFieldId && 'This cannot be changed.'}
          {...form.getInputProps('objectType')}
        />
        <Select
          label="Type"
          data={optionsOf(DATA_TYPE_LABELS)}
          allowDeselect={false}
          {...form.getInputProps('dataType')}
        />
      </FieldRow>
      {dataType === 'choice' && (
        <Textarea
          label="Choices"
          description="One on each line."
          withAsterisk
          autosize
          minRows={3}
          {...form.getInputProps('choices')}
        />
      )}
      <Checkbox
        label="Required"
        description={`A new ${one} must have a value. It never stops a block, a bulk action or an import.`}
        {...ticked('required')}
      />
      {lacking !== undefined && lacking > 0 && (
        <Warning role="status">
          {countOf(lacking, `${one} has`, `${many} have`)} no value yet. Each is marked on its page, and can
          still be saved.
        </Warning>
      )}
      <FieldHeading>Where it shows</FieldHeading>
      <Checkbox
        label="Show in table"
        description={`As a column in lists of ${many}.`}
        {...ticked('showInTable')}
      />
      <Checkbox
        label="Show in tile"
        description="On tiles of people, and on the cards that a list becomes on a phone."
        {...ticked('showInTile')}
      />
      <Checkbox
        label="Public"
        description="Holders see it in the phone app: of themselves, their fobs, their home and their doors. A person's can also be printed on their badge."
        {...ticked('public')}
      />
    </>
  )
}
