import { Button, Text, TextInput } from '@mantine/core'
import { type ReactNode, useState } from 'react'
import { registrationApi } from '#contracts/registrations.ts'
import { TRIAL_DAYS } from '#domain/accounts/client-settings.ts'
import { checkConfirmation, NewPasswordFields } from '#features/session/public/new-password-fields.tsx'
import { useLoaded } from '#kit/api/queries.ts'
import { useServices } from '#kit/api/services.ts'
import { FieldRow, Form } from '#kit/form/form.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import { textValues } from '#kit/form/values.ts'
import { ButtonLink, TextLink } from '#kit/page/links.tsx'
import { PublicPage } from '#kit/page/public-page.tsx'
import { Warning } from '#kit/page/warning.tsx'
import { KindChoice } from './kind-choice.tsx'
import { NO_MAIL } from './public/use-resend.ts'

export function RegisterPage(): ReactNode {
  const { open } = useLoaded(registrationApi.status, {})
  const [sentTo, setSentTo] = useState<string>()
  const form = useApiForm(registrationApi.register, {
    initialValues: {
      ...textValues(['clientName', 'firstName', 'surname', 'email', 'username', 'password', 'confirmation']),
      isEngineer: null as boolean | null,
    },
    // The contract refuses a kind that has not been chosen.
    toInput: ({ confirmation: _confirmation, isEngineer, ...values }) => ({
      ...values,
      isEngineer: isEngineer as boolean,
    }),
    validate: checkConfirmation,
  })

  if (sentTo) return <CheckYourMail email={sentTo} />
  if (!open) {
    return (
      <PublicPage
        title="Register"
        intro="Registration is closed. Ask your installer, or whoever runs this service, for an invitation."
      >
        <ButtonLink to="/login">Sign in</ButtonLink>
      </PublicPage>
    )
  }
  return (
    <PublicPage
      title="Register"
      intro={`Try Lintel for ${TRIAL_DAYS} days. If you apply and are approved, all that you set up stays.`}
    >
      <Form
        submission={form.submission}
        onSaved={({ email }) => setSentTo(email)}
        buttons={
          <Button type="submit" size="md" loading={form.submission.isPending}>
            Start the trial
          </Button>
        }
      >
        <KindChoice label="Register as" {...form.getInputProps('isEngineer')} />
        <TextInput
          label="Client name"
          description="The name of your organisation."
          autoComplete="organization"
          {...form.getInputProps('clientName')}
        />
        <FieldRow>
          <TextInput label="First name" autoComplete="given-name" {...form.getInputProps('firstName')} />
          <TextInput label="Surname" autoComplete="family-name" {...form.getInputProps('surname')} />
        </FieldRow>
        <TextInput label="E-mail" type="email" autoComplete="email" {...form.getInputProps('email')} />
        <TextInput
          label="Username"
          autoComplete="username"
          autoCapitalize="none"
          {...form.getInputProps('username')}
        />
        <NewPasswordFields form={form} label="Password" />
      </Form>
      <Text size="sm" ta="center">
        Already have an account?{' '}
        <TextLink to="/login" underline="always">
          Sign in
        </TextLink>
      </Text>
    </PublicPage>
  )
}

/** The same whether or not the address already had an account. The mail says which. */
function CheckYourMail({ email }: { email: string }): ReactNode {
  const hasNoMail = !useServices().email
  return (
    <PublicPage title={hasNoMail ? 'Thank you' : 'Check your e-mail'}>
      {hasNoMail ? (
        <Warning>{NO_MAIL}</Warning>
      ) : (
        <Text size="sm" role="status">
          A message is on its way to <b style={{ overflowWrap: 'anywhere' }}>{email}</b>. It says what to do
          next.
        </Text>
      )}
      <Text size="sm">
        Unless that address already had an account, your trial has begun and you can sign in now.
      </Text>
      <ButtonLink to="/login">Sign in</ButtonLink>
    </PublicPage>
  )
}
