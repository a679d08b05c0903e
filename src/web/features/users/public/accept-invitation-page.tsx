import { Button, Checkbox, Text, TextInput } from '@mantine/core'
import { useNavigate } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { signOnApi } from '#contracts/sign-on.ts'
import { type Invitation, userInvitationApi } from '#contracts/user-invitations.ts'
import { checkConfirmation, NewPasswordFields } from '#features/session/public/new-password-fields.tsx'
import { leaveForProvider } from '#features/sign-on/public/leave-for-provider.ts'
import { notifyFailure } from '#kit/actions/notify.ts'
import { ApiError } from '#kit/api/api-error.ts'
import { call } from '#kit/api/call.ts'
import { useApi } from '#kit/api/queries.ts'
import { Form } from '#kit/form/form.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import { Fact, Facts } from '#kit/page/facts.tsx'
import { ButtonLink } from '#kit/page/links.tsx'
import { PublicPage } from '#kit/page/public-page.tsx'
import { QueryState } from '#kit/page/query-state.tsx'

/** `reference` is the whole of the link's last part, `invite-` and all. */
export function AcceptInvitationPage({ reference }: { reference: string }): ReactNode {
  const query = useApi(userInvitationApi.find, { reference })
  const { data, error } = query
  if (data) return <AcceptForm reference={reference} invitation={data} />
  if (error instanceof ApiError && (error.status === 404 || error.status === 422)) {
    return (
      <PublicPage
        title="This invitation no longer works"
        intro="It has been used, replaced or withdrawn, or it has expired."
      >
        <Text size="sm">
          If you have already accepted it, sign in. Otherwise look for a newer one in your inbox, or ask
          whoever invited you to send it again.
        </Text>
        <ButtonLink to="/login">Sign in</ButtonLink>
      </PublicPage>
    )
  }
  return (
    <PublicPage title="Your invitation">
      <QueryState query={query}>{() => null}</QueryState>
    </PublicPage>
  )
}

function AcceptForm({ reference, invitation }: { reference: string; invitation: Invitation }): ReactNode {
  const navigate = useNavigate()
  const { invitedBy, clientName, email, groupNames, siteNames, signOnName } = invitation
  const form = useApiForm(userInvitationApi.accept, {
    initialValues: { username: '', password: '', confirmation: '', wantsLink: signOnName !== null },
    toInput: ({ username, password }) => ({ reference, username, password }),
    validate: checkConfirmation,
  })

  async function onAccepted(): Promise<void> {
    const { wantsLink, password } = form.getValues()
    try {
      if (wantsLink) return leaveForProvider(await call(signOnApi.beginLink, { currentPassword: password }))
    } catch (error) {
      notifyFailure('You have joined, but your account is not linked yet', error)
    }
    return navigate({ to: '/login-land', replace: true })
  }

  return (
    <PublicPage
      title={`Join ${clientName}`}
      intro={`${invitedBy} has invited you. Choose how you will sign in.`}
    >
      <Facts>
        <Fact wide label="Your e-mail">
          {email}
        </Fact>
        <Fact label={groupNames.length > 1 ? 'User groups' : 'User group'}>{groupNames.join(', ')}</Fact>
        <Fact label="Sites">{siteNames.join(', ') || 'All sites'}</Fact>
      </Facts>
      <Form
        submission={form.submission}
        onSaved={onAccepted}
        buttons={
          <Button type="submit" size="md" loading={form.submission.isPending}>
            Accept and sign in
          </Button>
        }
      >
        <TextInput
          label="Username"
          description="Anything you like. Your e-mail address will do."
          autoComplete="username"
          autoCapitalize="none"
          {...form.getInputProps('username')}
        />
        <NewPasswordFields
          form={form}
          label="Password"
          requiredStrength={invitation.requiredPasswordStrength}
        />
        {signOnName && (
          <Checkbox
            label={`Link my ${signOnName} account`}
            description="You can then sign in with that. Your password still confirms changes to your account."
            {...form.getInputProps('wantsLink', { type: 'checkbox' })}
          />
        )}
      </Form>
    </PublicPage>
  )
}
