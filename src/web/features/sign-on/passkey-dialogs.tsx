import { PasswordInput, Text, TextInput } from '@mantine/core'
import type { ReactNode } from 'react'
import { type Passkey, passkeyApi } from '#contracts/ways-in.ts'
import { notifyFailure } from '#kit/actions/notify.ts'
import { call } from '#kit/api/call.ts'
import { DialogForm, openDialog } from '#kit/form/dialog-form.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import { makePasskey, requirePasskeys } from './public/web-authn.ts'

interface Closing {
  close(this: void): void
}

function AddPasskey({ close }: Closing): ReactNode {
  const form = useApiForm(passkeyApi.beginAdding, {
    initialValues: { name: '', currentPassword: '' },
    toInput: (values) => values,
  })
  async function make(options: object): Promise<void> {
    await call(passkeyApi.add, await makePasskey(options))
  }

  return (
    <DialogForm form={form} submitLabel="Continue" success="Passkey added" andThen={make} close={close}>
      <Text size="sm">Your browser will ask where to keep it. Use a device that only you can unlock.</Text>
      <TextInput
        label="Name"
        description="To know it by, such as Work laptop"
        autoComplete="off"
        data-autofocus
        {...form.getInputProps('name')}
      />
      <PasswordInput
        label="Current password"
        autoComplete="current-password"
        {...form.getInputProps('currentPassword')}
      />
    </DialogForm>
  )
}

function RenamePasskey({ passkey: { passkeyId, name }, close }: Closing & { passkey: Passkey }): ReactNode {
  const form = useApiForm(passkeyApi.rename, {
    initialValues: { name },
    toInput: (values) => ({ passkeyId, ...values }),
  })
  return (
    <DialogForm form={form} submitLabel="Save" success="Passkey renamed" close={close}>
      <TextInput label="Name" data-autofocus {...form.getInputProps('name')} />
    </DialogForm>
  )
}

export function askToAddPasskey(): void {
  requirePasskeys().then(
    () => openDialog('Add a passkey', (close) => <AddPasskey close={close} />),
    (error: unknown) => notifyFailure('You cannot add a passkey here', error),
  )
}

export function askToRename(passkey: Passkey): void {
  openDialog('Rename passkey', (close) => <RenamePasskey passkey={passkey} close={close} />)
}
