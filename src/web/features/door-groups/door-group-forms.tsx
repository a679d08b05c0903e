import { Textarea } from '@mantine/core'
import type { ReactNode } from 'react'
import { type DoorGroup, doorGroupApi } from '#contracts/door-groups.ts'
import { confirmingAccess } from '#features/access/public/confirm-access.tsx'
import { OwningSitePicker } from '#features/areas/public/area-picker.tsx'
import { DoorsPicker } from '#features/doors/public/door-picker.tsx'
import { useLoaded } from '#kit/api/queries.ts'
import { DeleteForm } from '#kit/form/delete-form.tsx'
import { idsOf } from '#kit/form/records-picker.tsx'
import { RouteForm } from '#kit/form/route-form.tsx'
import { UniqueInput } from '#kit/form/unique-input.tsx'
import { type Fields, useApiForm } from '#kit/form/use-api-form.ts'
import { textValues } from '#kit/form/values.ts'
import { doorGroupCrumbs } from './door-group-actions.ts'
import { toDoorGroup } from './public/door-group-link.tsx'

function valuesOf(doorGroup?: DoorGroup) {
  return {
    ...textValues(['name', 'description'], doorGroup),
    siteId: doorGroup?.siteId ?? null,
    doorIds:
      doorGroup?.doors.map(({ doorId, name, areaName }) => ({
        value: doorId,
        label: `${name} (${areaName})`,
      })) ?? [],
    version: doorGroup?.version,
  }
}

export function CreateDoorGroup(): ReactNode {
  const form = useApiForm(doorGroupApi.create, {
    initialValues: valuesOf(),
    toInput: ({ version: _version, doorIds, ...values }) => ({ ...values, doorIds: idsOf(doorIds) }),
  })
  return (
    <RouteForm
      form={form}
      title="Add a door group"
      crumbs={doorGroupCrumbs()}
      submitLabel="Add door group"
      success="Door group added"
      next={({ doorGroupId }) => toDoorGroup(doorGroupId)}
    >
      <DoorGroupFields form={form}>
        <OwningSitePicker
          label="Site"
          description="With a site, it holds only that site's doors. This cannot be changed later."
          {...form.getInputProps('siteId')}
        />
      </DoorGroupFields>
    </RouteForm>
  )
}

export function EditDoorGroup({ doorGroupId }: { doorGroupId: string }): ReactNode {
  const doorGroup = useLoaded(doorGroupApi.get, { doorGroupId })
  const form = useApiForm(doorGroupApi.update, {
    initialValues: valuesOf(doorGroup),
    toInput: ({ siteId: _siteId, doorIds, ...values }) => ({
      ...values,
      doorGroupId,
      doorIds: idsOf(doorIds),
    }),
    confirm: confirmingAccess(doorGroupApi.update),
  })
  return (
    <RouteForm
      form={form}
      title={`Edit ${doorGroup.name}`}
      crumbs={doorGroupCrumbs(doorGroup)}
      success="Door group saved"
    >
      <DoorGroupFields form={form} doorGroupId={doorGroupId} />
    </RouteForm>
  )
}

export function DeleteDoorGroup({ doorGroupId }: { doorGroupId: string }): ReactNode {
  const doorGroup = useLoaded(doorGroupApi.get, { doorGroupId })
  return (
    <DeleteForm
      api={doorGroupApi}
      input={{ doorGroupId }}
      name={doorGroup.name}
      crumbs={doorGroupCrumbs(doorGroup)}
    >
      No group grants it, so nobody will lose a door. The doors themselves stay.
    </DeleteForm>
  )
}

interface DoorGroupFieldsProps {
  form: Fields<ReturnType<typeof valuesOf>>
  doorGroupId?: string
  children?: ReactNode
}

function DoorGroupFields({ form, doorGroupId, children }: DoorGroupFieldsProps): ReactNode {
  const { name, siteId } = form.values
  return (
    <>
      <UniqueInput
        form={form}
        name="name"
        label="Name"
        withAsterisk
        data-autofocus
        endpoint={doorGroupApi.validateName}
        input={{ name, doorGroupId }}
      />
      <Textarea label="Description" autosize minRows={2} {...form.getInputProps('description')} />
      {children}
      <DoorsPicker only={{ areaId: siteId ?? undefined }} {...form.getInputProps('doorIds')} />
    </>
  )
}
