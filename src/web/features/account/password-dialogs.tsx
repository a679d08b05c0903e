import { PasswordInput, Text } from '@mantine/core'
import { type ReactNode, useState } from 'react'
import { twoFactorApi } from '#contracts/account.ts'
import { refreshAll } from '#kit/api/queries.ts'
import { FormButtons } from '#kit/form/buttons.tsx'
import { DialogForm, openDialog } from '#kit/form/dialog-form.tsx'
import { Form } from '#kit/form/form.tsx'
import { type Fields, useApiForm } from '#kit/form/use-api-form.ts'
import { RecoveryCodes } from './recovery-codes.tsx'

const JUST_THE_PASSWORD = {
  initialValues: { currentPassword: '' },
  toInput: (values: { currentPassword: string }): typeof values => values,
}

interface Closing {
  close(this: void): void
}

function PasswordField({ form }: { form: Fields<{ currentPassword: string }> }): ReactNode {
  return (
    <PasswordInput
      label="Current password"
      autoComplete="current-password"
      data-autofocus
      {...form.getInputProps('currentPassword')}
    />
  )
}

function TurnOff({ close }: Closing): ReactNode {
  const form = useApiForm(twoFactorApi.remove, JUST_THE_PASSWORD)

  return (
    <DialogForm form={form} submitLabel="Turn off" success="Two-factor sign-in is off" danger close={close}>
      <Text size="sm">Anyone who learns your password will then be able to sign in as you.</Text>
      <PasswordField form={form} />
    </DialogForm>
  )
}

function RenewCodes({ close }: Closing): ReactNode {
  const [codes, setCodes] = useState<string[]>()
  const form = useApiForm(twoFactorApi.renewRecoveryCodes, JUST_THE_PASSWORD)
  if (codes) return <RecoveryCodes codes={codes} onDone={close} />
  return (
    <Form
      submission={form.submission}
      onSaved={({ recoveryCodes }) => {
        setCodes(recoveryCodes)
        return refreshAll()
      }}
      buttons={
        <FormButtons submitLabel="Make new codes" onCancel={close} isPending={form.submission.isPending} />
      }
    >
      <Text size="sm">The codes that you have now will stop working.</Text>
      <PasswordField form={form} />
    </Form>
  )
}

export function askToTurnOff(): void {
  openDialog('Turn off two-factor sign-in', (close) => <TurnOff close={close} />)
}

export function askToRenewCodes(): void {
  openDialog('New recovery codes', (close) => <RenewCodes close={close} />)
}
