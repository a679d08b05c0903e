import { Select, TextInput } from '@mantine/core'
import type { ReactNode } from 'react'
import type { SharedLookUp } from '#contracts/look-ups.ts'
import { useApi } from '#kit/api/queries.ts'
import { DeleteForm } from '#kit/form/delete-form.tsx'
import { NameInput } from '#kit/form/name-input.tsx'
import { RouteForm } from '#kit/form/route-form.tsx'
import { type Fields, useApiForm } from '#kit/form/use-api-form.ts'
import { capitalise } from '#kit/page/format.ts'
import { apiOf, keyOf, type LookUpKind, lookUpCrumbs, type OneLookUp, useLookUp } from './look-up-kind.ts'
import { idOfLookUp, useLookUps } from './public/use-look-ups.ts'

const FIRST_SWATCH = '#0076a0'

function valuesOf({ hasSwatch }: LookUpKind, from?: Omit<SharedLookUp, 'sharedBy'>) {
  return {
    name: from?.name ?? '',
    description: from?.description ?? '',
    ...(hasSwatch && { swatch: from?.swatch ?? FIRST_SWATCH }),
  }
}

export function CreateLookUp({ kind }: { kind: LookUpKind }): ReactNode {
  const form = useApiForm(apiOf(kind).create, { initialValues: valuesOf(kind), toInput: (values) => values })
  const taken = new Set([...useLookUps(kind.api).values()].map(({ name }) => name.toLowerCase()))
  const shared =
    useApi(apiOf(kind).shared, {}).data?.filter(({ name }) => !taken.has(name.toLowerCase())) ?? []
  return (
    <RouteForm
      form={form}
      title={`Add a ${kind.noun}`}
      crumbs={lookUpCrumbs(kind)}
      submitLabel={`Add ${kind.noun}`}
      success={`${capitalise(kind.noun)} added`}
      next={(lookUp) => kind.linksOf(idOfLookUp(lookUp)).view}
    >
      {shared.length > 0 && (
        <Select
          label="Copy a shared one"
          description="From your installers and managers. The copy is yours to change."
          searchable
          data={shared.map(({ name, sharedBy }, index) => ({
            value: String(index),
            label: `${name} (${sharedBy})`,
          }))}
          onChange={(index) => index && form.setValues(valuesOf(kind, shared[Number(index)]))}
        />
      )}
      <LookUpFields kind={kind} form={form} />
    </RouteForm>
  )
}

export function EditLookUp({ kind, id }: OneLookUp): ReactNode {
  const lookUp = useLookUp({ kind, id })
  const form = useApiForm(apiOf(kind).update, {
    initialValues: { ...valuesOf(kind, lookUp), version: lookUp.version },
    toInput: (values) => ({ ...values, ...keyOf({ kind, id }) }),
  })
  return (
    <RouteForm
      form={form}
      title={`Edit ${lookUp.name}`}
      crumbs={lookUpCrumbs(kind, lookUp)}
      success={`${capitalise(kind.noun)} saved`}
    >
      <LookUpFields kind={kind} form={form} />
    </RouteForm>
  )
}

export function DeleteLookUp({ kind, id }: OneLookUp): ReactNode {
  const lookUp = useLookUp({ kind, id })
  return (
    <DeleteForm
      api={apiOf(kind)}
      input={keyOf({ kind, id })}
      name={lookUp.name}
      crumbs={lookUpCrumbs(kind, lookUp)}
    >
      Nothing uses this {kind.noun}.
    </DeleteForm>
  )
}

type Form = Pick<Fields<Record<string, unknown>>, 'getInputProps'>

function LookUpFields({ kind, form }: { kind: LookUpKind; form: Form }): ReactNode {
  return (
    <>
      <NameInput {...form.getInputProps('name')} />
      <TextInput label="Description" autoComplete="off" {...form.getInputProps('description')} />
      {kind.hasSwatch && <TextInput label="Swatch" type="color" w={120} {...form.getInputProps('swatch')} />}
    </>
  )
}
