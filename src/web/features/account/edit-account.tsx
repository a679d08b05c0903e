import { PasswordInput, TextInput } from '@mantine/core'
import { type ReactNode, useState } from 'react'
import { accountApi } from '#contracts/account.ts'
import { formatPhoneNumber, parsePhoneNumber } from '#domain/identifiers/phone-number.ts'
import { queryClient, useLoaded } from '#kit/api/queries.ts'
import { sessionQuery } from '#kit/api/session.ts'
import { FieldRow } from '#kit/form/form.tsx'
import { RouteForm } from '#kit/form/route-form.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import { ACCOUNT_CRUMBS } from './account-words.ts'

const GETS_PINS = 'Your one-time PINs go here. Change it under two-factor sign-in.'

export function EditAccount(): ReactNode {
  // As it was when the form opened, so that a change made meanwhile is a conflict and is not overwritten.
  const [account] = useState(useLoaded(accountApi.get, {}))
  const movesAddress = ({ email, smsNumber }: Record<'email' | 'smsNumber', string>): boolean =>
    email.trim().toLowerCase() !== (account.email ?? '') ||
    (parsePhoneNumber(smsNumber) ?? smsNumber.trim()) !== (account.smsNumber ?? '')

  const form = useApiForm(accountApi.update, {
    initialValues: {
      firstName: account.firstName ?? '',
      surname: account.surname ?? '',
      displayName: account.displayName,
      email: account.email ?? '',
      smsNumber: formatPhoneNumber(account.smsNumber ?? ''),
      currentPassword: '',
    },
    toInput: ({ currentPassword, ...details }) => ({
      ...details,
      ...(movesAddress(details) && { currentPassword }),
      version: account.version,
    }),
  })

  return (
    <RouteForm
      title="Edit my details"
      crumbs={ACCOUNT_CRUMBS}
      form={form}
      success="Details saved"
      andThen={() => queryClient.invalidateQueries(sessionQuery)}
    >
      <FieldRow>
        <TextInput
          label="First name"
          autoComplete="given-name"
          data-autofocus
          {...form.getInputProps('firstName')}
        />
        <TextInput label="Surname" autoComplete="family-name" {...form.getInputProps('surname')} />
      </FieldRow>
      <TextInput
        label="Display name"
        description="What colleagues and the audit log call you."
        withAsterisk
        {...form.getInputProps('displayName')}
      />
      <FieldRow>
        <TextInput
          label="E-mail"
          type="email"
          autoComplete="email"
          disabled={account.twoFactorType === 'email'}
          description={
            account.twoFactorType === 'email' ? GETS_PINS : 'A link to reset your password goes here.'
          }
          {...form.getInputProps('email')}
        />
        <TextInput
          label="SMS number"
          type="tel"
          autoComplete="tel"
          disabled={account.twoFactorType === 'sms'}
          description={account.twoFactorType === 'sms' && GETS_PINS}
          {...form.getInputProps('smsNumber')}
        />
      </FieldRow>
      {movesAddress(form.getValues()) && (
        <PasswordInput
          label="Current password"
          description="Needed to change your e-mail or SMS number."
          autoComplete="current-password"
          withAsterisk
          {...form.getInputProps('currentPassword')}
        />
      )}
    </RouteForm>
  )
}
