import { Checkbox, Textarea } from '@mantine/core'
import type { ReactNode } from 'react'
import { type Group, groupApi } from '#contracts/groups.ts'
import { OwningSitePicker } from '#features/areas/public/area-picker.tsx'
import { UniqueInput } from '#kit/form/unique-input.tsx'
import type { Fields } from '#kit/form/use-api-form.ts'
import { textValues } from '#kit/form/values.ts'
import { GroupPicker } from './public/group-picker.tsx'

export function valuesOf(group?: Group) {
  return {
    ...textValues(['name', 'description'], group),
    parentGroupId: group?.parentGroupId ?? null,
    siteId: group?.siteId ?? null,
    passesLockdown: group?.passesLockdown ?? false,
    version: group?.version,
  }
}

export function GroupFields<Values extends ReturnType<typeof valuesOf>>({
  form,
  groupId,
}: {
  form: Fields<Values>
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
      <Checkbox
        label="Passes lockdown"
        description="Its members still get through its doors during a lockdown: for wardens and the emergency services."
        {...form.getInputProps('passesLockdown', { type: 'checkbox' })}
      />
    </>
  )
}
