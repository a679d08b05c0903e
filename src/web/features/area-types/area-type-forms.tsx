import { Checkbox, type CheckboxGroupProps, Group } from '@mantine/core'
import type { ReactNode } from 'react'
import { type AreaType, areaTypeApi } from '#contracts/areas.ts'
import { useLoaded } from '#kit/api/queries.ts'
import { DeleteForm } from '#kit/form/delete-form.tsx'
import { RouteForm } from '#kit/form/route-form.tsx'
import { UniqueInput } from '#kit/form/unique-input.tsx'
import { type Fields, useApiForm } from '#kit/form/use-api-form.ts'
import { areaTypeCrumbs, toAreaType } from './area-type-actions.ts'

function valuesOf(type?: AreaType) {
  return {
    name: type?.name ?? '',
    canBePrimary: type?.canBePrimary ?? false,
    canHaveDoors: type?.canHaveDoors ?? true,
    canHaveTokens: type?.canHaveTokens ?? true,
    subAreaTypeIds: type?.subAreaTypeIds ?? [],
    parentAreaTypeIds: [] as string[],
    version: type?.version,
  }
}
type Form = Fields<ReturnType<typeof valuesOf>>

export function CreateAreaType(): ReactNode {
  const form = useApiForm(areaTypeApi.create, {
    initialValues: valuesOf(),
    toInput: ({ version: _version, ...values }) => values,
  })
  return (
    <RouteForm
      form={form}
      title="Add an area type"
      crumbs={areaTypeCrumbs()}
      submitLabel="Add area type"
      success="Area type added"
      next={(type) => toAreaType(type.areaTypeId)}
    >
      <NameField form={form} />
      <SettingsFields form={form} />
      <TypeChoices label="Can stand under" {...form.getInputProps('parentAreaTypeIds')} />
    </RouteForm>
  )
}

export function EditAreaType({ areaTypeId }: { areaTypeId: string }): ReactNode {
  const type = useLoaded(areaTypeApi.get, { areaTypeId })
  const form = useApiForm(areaTypeApi.update, {
    initialValues: valuesOf(type),
    toInput: ({ name, version }) => ({ areaTypeId, name, version }),
  })
  return (
    <RouteForm
      form={form}
      title={`Edit ${type.name}`}
      crumbs={areaTypeCrumbs(type)}
      success="Area type saved"
    >
      <NameField form={form} areaTypeId={areaTypeId} />
    </RouteForm>
  )
}

export function EditAreaTypeSettings({ areaTypeId }: { areaTypeId: string }): ReactNode {
  const type = useLoaded(areaTypeApi.get, { areaTypeId })
  const form = useApiForm(areaTypeApi.update, {
    initialValues: valuesOf(type),
    toInput: ({ name: _name, parentAreaTypeIds: _parents, ...settings }) => ({ ...settings, areaTypeId }),
  })
  return (
    <RouteForm
      form={form}
      title={`Settings of ${type.name}`}
      description="A setting cannot be turned off while any area relies on it."
      crumbs={areaTypeCrumbs(type)}
      success="Settings saved"
    >
      <SettingsFields form={form} />
    </RouteForm>
  )
}

export function DeleteAreaType({ areaTypeId }: { areaTypeId: string }): ReactNode {
  const type = useLoaded(areaTypeApi.get, { areaTypeId })
  return (
    <DeleteForm api={areaTypeApi} input={{ areaTypeId }} name={type.name} crumbs={areaTypeCrumbs(type)}>
      No area has this type.
    </DeleteForm>
  )
}

function NameField({ form, areaTypeId }: { form: Form; areaTypeId?: string }): ReactNode {
  return (
    <UniqueInput
      form={form}
      name="name"
      label="Name"
      withAsterisk
      data-autofocus
      endpoint={areaTypeApi.validateName}
      input={{ name: form.values.name, areaTypeId }}
    />
  )
}

function SettingsFields({ form }: { form: Form }): ReactNode {
  return (
    <>
      <Checkbox
        label="Can be a site"
        description="It can stand at the top of a tree."
        {...form.getInputProps('canBePrimary', { type: 'checkbox' })}
      />
      <Checkbox label="Can have doors" {...form.getInputProps('canHaveDoors', { type: 'checkbox' })} />
      <Checkbox
        label="Can have fobs"
        description="Fobs and people can be activated to it."
        {...form.getInputProps('canHaveTokens', { type: 'checkbox' })}
      />
      <TypeChoices label="Can hold" {...form.getInputProps('subAreaTypeIds')} />
    </>
  )
}

function TypeChoices(props: Omit<CheckboxGroupProps, 'children'>): ReactNode {
  const types = useLoaded(areaTypeApi.list, { per_page: 500 }).datums
  return (
    <Checkbox.Group {...props}>
      <Group my={6}>
        {types.map(({ areaTypeId, name }) => (
          <Checkbox key={areaTypeId} value={areaTypeId} label={name} />
        ))}
      </Group>
    </Checkbox.Group>
  )
}
