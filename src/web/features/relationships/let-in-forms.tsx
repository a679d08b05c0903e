import { Button, Group, TextInput } from '@mantine/core'
import type { ReactNode } from 'react'
import { type Relationship, relationshipApi } from '#contracts/relationships.ts'
import { GroupsPicker } from '#features/groups/public/group-picker.tsx'
import { notifySuccess } from '#kit/actions/notify.ts'
import { refreshAll } from '#kit/api/queries.ts'
import { FieldHeading, Form } from '#kit/form/form.tsx'
import { type Chosen, idsOf } from '#kit/form/records-picker.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'

export function LetInForm({ kind }: { kind: 'managing' | 'contractor' }): ReactNode {
  const noun = kind === 'managing' ? 'manager' : 'contractor'
  const form = useApiForm(relationshipApi.create, {
    initialValues: { clientName: '', groupIds: [] as Chosen[] },
    toInput: ({ clientName, groupIds }) => ({ kind, clientName, groupIds: idsOf(groupIds) }),
  })
  async function onSaved({ otherClientName }: Relationship): Promise<void> {
    notifySuccess(`${otherClientName} now has access`)
    form.reset()
    await refreshAll()
  }
  const add = (
    <Group justify="flex-end">
      <Button type="submit" loading={form.submission.isPending}>
        Add {noun}
      </Button>
    </Group>
  )
  return (
    <Form submission={form.submission} onSaved={onSaved} buttons={add}>
      <FieldHeading>Add a {noun}</FieldHeading>
      <TextInput
        label="Client name"
        description="Exactly as it appears in their own Lintel account. They must have registered first."
        withAsterisk
        autoComplete="off"
        {...form.getInputProps('clientName')}
      />
      {kind === 'contractor' && (
        <GroupsPicker
          description="It can put its people in these, and no others."
          withAsterisk
          {...form.getInputProps('groupIds')}
        />
      )}
    </Form>
  )
}

export function ContractorsGroupsForm({
  contractor,
  onDone,
}: {
  contractor: Relationship
  onDone(this: void): void
}): ReactNode {
  const { relationshipId, otherClientName, groups, version } = contractor
  const form = useApiForm(relationshipApi.update, {
    initialValues: { groupIds: groups.map(({ groupId, name }) => ({ value: groupId, label: name })) },
    toInput: ({ groupIds }) => ({ relationshipId, version, groupIds: idsOf(groupIds) }),
  })
  async function onSaved(): Promise<void> {
    notifySuccess('Groups saved')
    onDone()
    await refreshAll()
  }
  const buttons = (
    <Group justify="flex-end" gap="xs">
      <Button variant="default" onClick={onDone}>
        Cancel
      </Button>
      <Button type="submit" loading={form.submission.isPending}>
        Save
      </Button>
    </Group>
  )
  return (
    <Form submission={form.submission} onSaved={onSaved} buttons={buttons}>
      <FieldHeading>Groups of {otherClientName}</FieldHeading>
      <GroupsPicker
        description="Its people leave any group that you take away, at once."
        withAsterisk
        {...form.getInputProps('groupIds')}
      />
    </Form>
  )
}
