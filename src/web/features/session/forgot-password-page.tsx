import { Alert, Button, TextInput } from '@mantine/core'
import { type ReactNode, useState } from 'react'
import { passwordResetApi, RESET_HOURS } from '#contracts/account.ts'
import { systemApi } from '#contracts/system.ts'
import { useLoaded } from '#kit/api/queries.ts'
import { Form } from '#kit/form/form.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import { TextLink } from '#kit/page/links.tsx'
import { PublicPage } from '#kit/page/public-page.tsx'
import { Warning } from '#kit/page/warning.tsx'

export function ForgotPasswordPage(): ReactNode {
  const { mail } = useLoaded(systemApi.status, {})
  const [askedFor, setAskedFor] = useState<string>()
  const form = useApiForm(passwordResetApi.request, {
    initialValues: { username: '', email: '' },
    toInput: (values) => values,
  })

  return (
    <PublicPage
      title="Forgot your password?"
      intro={askedFor ? undefined : 'Say who you are, to get a link for choosing a new one.'}
    >
      {askedFor ? (
        <>
          <Alert color={mail ? 'green' : 'yellow'} title={mail ? 'Check your mail' : 'Nothing has been sent'}>
            {mail
              ? `If those match an account, a link is on its way to ${askedFor}. It works once, for ${RESET_HOURS} hours.`
              : `If those match an account, a link is waiting in the outbox for ${RESET_HOURS} hours. Ask whoever runs Lintel to pass it on.`}
          </Alert>
          <Button variant="default" onClick={() => setAskedFor(undefined)}>
            Ask again
          </Button>
        </>
      ) : (
        <>
          {!mail && (
            <Warning title="Mail is off">
              Your administrator can set you a new password. Or ask for a link here, and whoever runs Lintel
              can pass it on.
            </Warning>
          )}
          <Form
            submission={form.submission}
            onSaved={() => setAskedFor(form.getValues().email.trim())}
            buttons={
              <Button type="submit" size="md" loading={form.submission.isPending}>
                Ask for a link
              </Button>
            }
          >
            <TextInput
              label="Username"
              autoComplete="username"
              autoCapitalize="none"
              {...form.getInputProps('username')}
            />
            <TextInput label="E-mail" type="email" autoComplete="email" {...form.getInputProps('email')} />
          </Form>
        </>
      )}
      <TextLink to="/login">Back to sign in</TextLink>
    </PublicPage>
  )
}
