import { Button, Group, PasswordInput, Text } from '@mantine/core'
import { modals } from '@mantine/modals'
import { type ReactNode, useState } from 'react'
import { twoFactorApi } from '#contracts/account.ts'
import { notifySuccess } from '#kit/actions/notify.ts'
import { refreshAll } from '#kit/api/queries.ts'
import { Form } from '#kit/form/form.tsx'
import { type Fields, useApiForm } from '#kit/form/use-api-form.ts'
import { RecoveryCodes } from './recovery-codes.tsx'

const JUST_THE_PASSWORD = {
  initialValues: { currentPassword: '' },
  toInput: (values: { currentPassword: string }): typeof values => values,
}

const close = (): void => modals.closeAll()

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

function Buttons({
  label,
  isPending,
  colour,
}: {
  label: string
  isPending: boolean
  colour?: string
}): ReactNode {
  return (
    <Group justify="flex-end" gap="xs">
      <Button variant="default" onClick={close}>
        Cancel
      </Button>
      <Button type="submit" color={colour} loading={isPending}>
        {label}
      </Button>
    </Group>
  )
}

function TurnOff(): ReactNode {
  const form = useApiForm(twoFactorApi.remove, JUST_THE_PASSWORD)
  async function onSaved(): Promise<void> {
    await refreshAll()
    close()
    notifySuccess('Two-factor sign-in is off')
  }
  return (
    <Form
      submission={form.submission}
      onSaved={onSaved}
      buttons={<Buttons label="Turn off" colour="red" isPending={form.submission.isPending} />}
    >
      <Text size="sm">Anyone who learns your password will then be able to sign in as you.</Text>
      <PasswordField form={form} />
    </Form>
  )
}

function RenewCodes(): ReactNode {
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
      buttons={<Buttons label="Make new codes" isPending={form.submission.isPending} />}
    >
      <Text size="sm">The codes that you have now will stop working.</Text>
      <PasswordField form={form} />
    </Form>
  )
}

export function askToTurnOff(): void {
  modals.open({ title: 'Turn off two-factor sign-in', centered: true, children: <TurnOff /> })
}

export function askToRenewCodes(): void {
  modals.open({
    title: 'New recovery codes',
    centered: true,
    closeOnClickOutside: false,
    children: <RenewCodes />,
  })
}
