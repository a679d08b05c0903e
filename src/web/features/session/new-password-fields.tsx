import { PasswordInput } from '@mantine/core'
import type { ReactNode } from 'react'
import { MIN_PASSWORD_LENGTH } from '#contracts/authentication.ts'
import type { Fields } from '#kit/form/use-api-form.ts'

interface NewPassword {
  password: string
  confirmation: string
}

export function checkConfirmation({ password, confirmation }: NewPassword): Record<string, string | false> {
  return { confirmation: password !== confirmation && 'Passwords must match' }
}

export function NewPasswordFields<Values extends NewPassword>({
  form,
  label,
}: {
  form: Fields<Values>
  label: string
}): ReactNode {
  return (
    <>
      <PasswordInput
        label={label}
        description={`At least ${MIN_PASSWORD_LENGTH} characters, and not a common password.`}
        autoComplete="new-password"
        {...form.getInputProps('password')}
      />
      <PasswordInput
        label="Confirm password"
        autoComplete="new-password"
        {...form.getInputProps('confirmation')}
      />
    </>
  )
}
