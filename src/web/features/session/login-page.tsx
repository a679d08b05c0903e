import { Alert, Button, PasswordInput, TextInput } from '@mantine/core'
import { useNavigate } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { authenticationApi } from '#contracts/authentication.ts'
import { systemApi } from '#contracts/system.ts'
import { DemoAccounts } from '#features/demo/public/demo-accounts.tsx'
import { useApi } from '#kit/api/queries.ts'
import { Form } from '#kit/form/form.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import { PublicPage } from '#kit/page/public-page.tsx'

export function LoginPage({ next }: { next: string | undefined }): ReactNode {
  const navigate = useNavigate()
  const status = useApi(systemApi.status, {}).data
  const form = useApiForm(authenticationApi.requestToken, {
    initialValues: { username: '', password: '' },
    toInput: (values) => values,
  })
  const land = (): Promise<void> => navigate({ to: '/login-land', search: { next }, replace: true })

  return (
    <PublicPage title="Sign in">
      {status?.needsSetup && (
        <Alert title="Lintel has not been set up yet">
          Open the set-up link that it printed when it started.
        </Alert>
      )}
      <Form
        submission={form.submission}
        onSaved={land}
        buttons={
          <Button type="submit" size="md" loading={form.submission.isPending}>
            Sign in
          </Button>
        }
      >
        <TextInput
          label="Username"
          autoComplete="username"
          autoCapitalize="none"
          {...form.getInputProps('username')}
        />
        <PasswordInput label="Password" autoComplete="current-password" {...form.getInputProps('password')} />
      </Form>
      {status?.demo && <DemoAccounts onSignedIn={land} />}
    </PublicPage>
  )
}
