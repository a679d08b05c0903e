import { TextInput } from '@mantine/core'
import type { ReactNode } from 'react'
import { type Relationship, relationshipApi } from '#contracts/relationships.ts'
import { GroupsPicker } from '#features/groups/public/group-picker.tsx'
import { notifySuccess } from '#kit/actions/notify.ts'
import { refreshAll } from '#kit/api/queries.ts'
import { FormButtons } from '#kit/form/buttons.tsx'
import { DialogForm } from '#kit/form/dialog-form.tsx'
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
  const add = <FormButtons submitLabel={`Add ${noun}`} isPending={form.submission.isPending} />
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

  return (
    <DialogForm form={form} submitLabel="Save" success="Groups saved" close={onDone}>
      <FieldHeading>Groups of {otherClientName}</FieldHeading>
      <GroupsPicker
        description="Its people leave any group that you take away, at once."
        withAsterisk
        {...form.getInputProps('groupIds')}
      />
    </DialogForm>
  )
}
