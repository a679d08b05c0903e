import { PasswordInput, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { signOnApi } from '#contracts/sign-on.ts'
import { FormButtons } from '#kit/form/buttons.tsx'
import { Form } from '#kit/form/form.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import { leaveForProvider, returnPath } from './public/leave-for-provider.ts'

export function LinkForm({
  name,
  next,
  onCancel,
}: {
  name: string
  next: string
  onCancel?(this: void): void
}): ReactNode {
  const form = useApiForm(signOnApi.beginLink, {
    initialValues: { currentPassword: '' },
    toInput: (values) => ({ ...values, next: returnPath(next) }),
  })
  const buttons = (
    <FormButtons submitLabel="Continue" isPending={form.submission.isPending} onCancel={onCancel} />
  )
  return (
    <Form submission={form.submission} onSaved={leaveForProvider} buttons={buttons}>
      <Text size="sm">
        Give your Lintel password, and then sign in to {name}. The account that you use there will sign you in
        to Lintel.
      </Text>
      <PasswordInput
        label="Current password"
        autoComplete="current-password"
        data-autofocus
        {...form.getInputProps('currentPassword')}
      />
    </Form>
  )
}
