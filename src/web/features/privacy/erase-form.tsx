import { List, Text, TextInput } from '@mantine/core'
import type { ReactNode } from 'react'
import { type DataSubject, dataSubjectApi } from '#contracts/privacy.ts'
import { DialogForm } from '#kit/form/dialog-form.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import { countOf } from '#kit/page/format.ts'
import { particularsOf } from './particulars.ts'

export function EraseForm({ subject, close }: { subject: DataSubject; close(this: void): void }): ReactNode {
  const { personId, holdings, controllerCount, userName, wasTransferred } = subject
  const form = useApiForm(dataSubjectApi.erase, {
    initialValues: { reference: '' },
    toInput: (values) => ({ ...values, personId }),
  })
  const particulars = particularsOf(subject)
  const records = (fate: string): string =>
    countOf(
      holdings.reduce((sum, it) => sum + (it.fate === fate ? it.count : 0), 0),
      'record',
    )
  return (
    <DialogForm form={form} submitLabel="Erase for good" success="The erasure has begun" danger close={close}>
      {particulars && <Text size="sm">{particulars}</Text>}
      <Text fw={600}>This cannot be undone. If they asked for a copy of their data, export it first.</Text>
      <List size="sm" spacing={4}>
        <List.Item>Their fobs, phones and invitations are deleted, and stop opening doors.</List.Item>
        <List.Item>
          It deletes {records('deleted')}, and takes their details out of {records('anonymised')}.
        </List.Item>
        {controllerCount > 0 && (
          <List.Item>{countOf(controllerCount, 'controller')} will be told to forget them.</List.Item>
        )}
        {userName && (
          <List.Item>
            The user {userName} stays, and can still sign in. Delete that account under Users.
          </List.Item>
        )}
        {wasTransferred && (
          <List.Item>Their record also went to a site's new owner, who must erase their own.</List.Item>
        )}
        <List.Item>
          It cannot reach backups, messages already sent, files already downloaded, or what was typed about
          them elsewhere.
        </List.Item>
      </List>
      <TextInput
        label="Your reference"
        description="Such as a case number. It is how you will find this erasure, as their name will have gone."
        {...form.getInputProps('reference')}
      />
    </DialogForm>
  )
}
