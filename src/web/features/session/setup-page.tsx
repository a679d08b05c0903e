import { Button, TextInput } from '@mantine/core'
import { useLocation, useNavigate } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { setupApi } from '#contracts/authentication.ts'
import { systemApi } from '#contracts/system.ts'
import { useLoaded } from '#kit/api/queries.ts'
import { Form } from '#kit/form/form.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import { ButtonLink } from '#kit/page/links.tsx'
import { PublicPage } from '#kit/page/public-page.tsx'
import { Warning } from '#kit/page/warning.tsx'
import { checkConfirmation, NewPasswordFields } from './public/new-password-fields.tsx'

const TITLE = 'Set up Lintel'

export function SetupPage(): ReactNode {
  const navigate = useNavigate()
  const token = useLocation({ select: (location) => location.hash })
  const { needsSetup } = useLoaded(systemApi.status, {})
  const form = useApiForm(setupApi.complete, {
    initialValues: { clientName: '', username: '', password: '', confirmation: '' },
    toInput: ({ clientName, username, password }) => ({
      token,
      username,
      password,
      clientName: clientName.trim() || undefined,
    }),
    validate: checkConfirmation,
  })

  if (!needsSetup) {
    return (
      <PublicPage title={TITLE} intro="Lintel has already been set up.">
        <ButtonLink to="/login">Sign in</ButtonLink>
      </PublicPage>
    )
  }
  return (
    <PublicPage
      title={TITLE}
      intro="Make the first account. It belongs to the provider, who runs this installation, and can do everything in every organisation. So choose a strong password."
    >
      {!token && (
        <Warning>
          This address is not the whole set-up link. Copy all of the link that Lintel printed.
        </Warning>
      )}
      <Form
        submission={form.submission}
        onSaved={() => navigate({ to: '/login-land', replace: true })}
        buttons={
          <Button type="submit" size="md" disabled={!token} loading={form.submission.isPending}>
            Set up
          </Button>
        }
      >
        <TextInput
          label="Organisation"
          description="Who owns the sites. You will start work there, and can invite its own staff."
          placeholder="My organisation"
          {...form.getInputProps('clientName')}
        />
        <TextInput
          label="Username"
          autoComplete="username"
          autoCapitalize="none"
          {...form.getInputProps('username')}
        />
        <NewPasswordFields form={form} label="Password" />
      </Form>
    </PublicPage>
  )
}
