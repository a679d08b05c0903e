import { PasswordInput, Stack } from '@mantine/core'
import type { ReactNode } from 'react'
import { PASSWORDS_MUST_MATCH } from '#contracts/account.ts'
import { MIN_PASSWORD_LENGTH } from '#contracts/authentication.ts'
import type { PasswordStrength } from '#domain/accounts/sign-in.ts'
import type { Fields } from '#kit/form/use-api-form.ts'
import { StrengthMeter } from '../strength-meter.tsx'

interface NewPassword {
  password: string
  confirmation: string
}

export function checkConfirmation({ password, confirmation }: NewPassword): Record<string, string | false> {
  return { confirmation: password !== confirmation && PASSWORDS_MUST_MATCH }
}

export function NewPasswordFields<Values extends NewPassword>({
  form,
  label,
  requiredStrength = 'weak',
}: {
  form: Fields<Values>
  label: string
  /** That of the user's own client. */
  requiredStrength?: PasswordStrength | undefined
}): ReactNode {
  const demand = requiredStrength === 'weak' ? '' : ` Its strength must be at least ${requiredStrength}.`
  return (
    <>
      <Stack gap={6}>
        <PasswordInput
          label={label}
          description={`At least ${MIN_PASSWORD_LENGTH} characters, and not a common password.${demand}`}
          autoComplete="new-password"
          {...form.getInputProps('password')}
        />
        <StrengthMeter password={form.getValues().password} required={requiredStrength} />
      </Stack>
      <PasswordInput
        label="Confirm password"
        autoComplete="new-password"
        {...form.getInputProps('confirmation')}
      />
    </>
  )
}
