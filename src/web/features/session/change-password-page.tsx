import { PasswordInput } from '@mantine/core'
import { linkOptions, useNavigate } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { accountApi } from '#contracts/account.ts'
import { authenticationApi } from '#contracts/authentication.ts'
import { notifySuccess } from '#kit/actions/notify.ts'
import { queryClient, useLoaded } from '#kit/api/queries.ts'
import { sessionQuery, useCurrentUser } from '#kit/api/session.ts'
import { FormButtons } from '#kit/form/buttons.tsx'
import { Form } from '#kit/form/form.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { Warning } from '#kit/page/warning.tsx'
import { checkConfirmation, NewPasswordFields } from './public/new-password-fields.tsx'

export function ChangePasswordPage(): ReactNode {
  const navigate = useNavigate()
  const { actionRequired } = useCurrentUser()
  const { client } = useLoaded(accountApi.get, {})
  const isForced = actionRequired === 'change-password'
  const form = useApiForm(authenticationApi.changePassword, {
    initialValues: { currentPassword: '', password: '', confirmation: '' },
    toInput: ({ currentPassword, password }) => ({ currentPassword, password }),
    validate: checkConfirmation,
  })

  async function onSaved(): Promise<void> {
    await queryClient.refetchQueries(sessionQuery)
    notifySuccess('Password changed')
    await navigate({ to: isForced ? '/' : '/account' })
  }

  return (
    <Page
      title="Change password"
      crumbs={isForced ? [] : [{ label: 'My account', link: linkOptions({ to: '/account' }) }]}
      description="You will be signed out everywhere else."
      maxWidth={520}
    >
      {isForced && <Warning>You must choose a new password before you go on.</Warning>}
      <Section>
        <Form
          submission={form.submission}
          onSaved={onSaved}
          buttons={<FormButtons submitLabel="Change password" isPending={form.submission.isPending} />}
        >
          <PasswordInput
            label="Current password"
            autoComplete="current-password"
            {...form.getInputProps('currentPassword')}
          />
          <NewPasswordFields
            form={form}
            label="New password"
            requiredStrength={client.requiredPasswordStrength}
          />
        </Form>
      </Section>
    </Page>
  )
}
