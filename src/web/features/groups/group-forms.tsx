import { Textarea } from '@mantine/core'
import type { ReactNode } from 'react'
import { activationApi } from '#contracts/activations.ts'
import { type Group, groupApi } from '#contracts/groups.ts'
import { ActivationFields, BLANK_ACTIVATION } from '#features/activations/public/activation-fields.tsx'
import { OwningSitePicker } from '#features/areas/public/area-picker.tsx'
import { PersonPicker } from '#features/people/public/person-picker.tsx'
import { useLoaded } from '#kit/api/queries.ts'
import { DeleteForm } from '#kit/form/delete-form.tsx'
import { RouteForm } from '#kit/form/route-form.tsx'
import { UniqueInput } from '#kit/form/unique-input.tsx'
import { type Fields, useApiForm } from '#kit/form/use-api-form.ts'
import { textValues } from '#kit/form/values.ts'
import { groupCrumbs } from './group-actions.ts'
import { toGroup } from './public/group-link.tsx'
import { GroupPicker } from './public/group-picker.tsx'

function valuesOf(group?: Group) {
  return {
    ...textValues(['name', 'description'], group),
    parentGroupId: group?.parentGroupId ?? null,
    siteId: group?.siteId ?? null,
    version: group?.version,
  }
}

export function CreateGroup({ parentGroupId }: { parentGroupId?: string }): ReactNode {
  const form = useApiForm(groupApi.create, {
    initialValues: { ...valuesOf(), parentGroupId: parentGroupId ?? null },
    toInput: ({ version: _version, ...values }) => values,
  })
  return (
    <RouteForm
      form={form}
      title="Add a group"
      description="Name it first. Then choose its doors, and activate people to it."
      crumbs={groupCrumbs()}
      submitLabel="Add group"
      success="Group added"
      next={(group) => toGroup(group.groupId)}
    >
      <GroupFields form={form} />
    </RouteForm>
  )
}

export function EditGroup({ groupId }: { groupId: string }): ReactNode {
  const group = useLoaded(groupApi.get, { groupId })
  const form = useApiForm(groupApi.update, {
    initialValues: valuesOf(group),
    toInput: (values) => ({ ...values, groupId }),
  })
  return (
    <RouteForm form={form} title={`Edit ${group.name}`} crumbs={groupCrumbs(group)} success="Group saved">
      <GroupFields form={form} groupId={groupId} />
    </RouteForm>
  )
}

export function DeleteGroup({ groupId }: { groupId: string }): ReactNode {
  const group = useLoaded(groupApi.get, { groupId })
  return (
    <DeleteForm api={groupApi} input={{ groupId }} name={group.name} crumbs={groupCrumbs(group)}>
      It has no members, so nobody will lose a door. Its list of doors will go with it.
    </DeleteForm>
  )
}

export function ActivatePerson({ groupId }: { groupId: string }): ReactNode {
  const group = useLoaded(groupApi.get, { groupId })
  const form = useApiForm(activationApi.activatePerson, {
    initialValues: { ...BLANK_ACTIVATION, personId: '' },
    toInput: (values) => ({ ...values, groupId }),
  })
  return (
    <RouteForm
      form={form}
      title={`Activate a person to ${group.name}`}
      description="Every fob that they hold, now or later, gets the group's doors."
      crumbs={groupCrumbs(group)}
      submitLabel="Activate"
      success="Person activated"
    >
      <PersonPicker withAsterisk {...form.getInputProps('personId')} />
      <ActivationFields
        form={form}
        replaces="Ends this person's other activations. Their fobs' own stay in force."
      />
    </RouteForm>
  )
}

function GroupFields({
  form,
  groupId,
}: {
  form: Fields<ReturnType<typeof valuesOf>>
  groupId?: string
}): ReactNode {
  const { name, parentGroupId } = form.values
  return (
    <>
      <UniqueInput
        form={form}
        name="name"
        label="Name"
        withAsterisk
        data-autofocus
        endpoint={groupApi.validateName}
        input={{ name, parentGroupId: parentGroupId ?? undefined, groupId }}
      />
      <Textarea label="Description" autosize minRows={2} {...form.getInputProps('description')} />
      <GroupPicker
        label="Under"
        placeholder="No other group"
        description="For tidiness only: a group gets none of the doors of the one above it."
        {...form.getInputProps('parentGroupId')}
      />
      <OwningSitePicker {...form.getInputProps('siteId')} />
    </>
  )
}
