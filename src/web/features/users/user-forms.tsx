import { Checkbox, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { type User, userApi } from '#contracts/users.ts'
import { checkConfirmation, NewPasswordFields } from '#features/session/public/new-password-fields.tsx'
import { useLastAdministrator } from '#features/user-groups/public/last-administrator.tsx'
import { queryClient, useLoaded } from '#kit/api/queries.ts'
import { useServices } from '#kit/api/services.ts'
import { sessionQuery, useCurrentUser } from '#kit/api/session.ts'
import { DeleteForm } from '#kit/form/delete-form.tsx'
import { FieldHeading, FieldRow } from '#kit/form/form.tsx'
import { FormFrame } from '#kit/form/form-frame.tsx'
import { RouteForm } from '#kit/form/route-form.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import { type Destination, TextLink } from '#kit/page/links.tsx'
import { toUser } from './public/user-link.tsx'
import { userCrumbs } from './user-actions.ts'
import {
  checkSites,
  DetailFields,
  InstallerAppField,
  inputOf,
  RightsFields,
  TwoFactorField,
  UsernameField,
  valuesOf,
} from './user-fields.tsx'

function Outranked({ title, user }: { title: string; user: User }): ReactNode {
  return (
    <FormFrame title={title} crumbs={userCrumbs(user)}>
      <Text size="sm">
        {user.displayName} holds rights that you lack, so you cannot change their account.
      </Text>
    </FormFrame>
  )
}

/** They may have just given up the right to see their own page. */
function afterEditingSelf({ userId, permissions }: User): Destination {
  return permissions.includes('USER_READ') ? toUser(userId) : { to: '/' }
}

/** For their name and the installer's app. A lost right arrives by the hub, once this form has closed. */
async function refreshOwnSession({ permissions }: User): Promise<void> {
  if (permissions.includes('USER_EDIT')) await queryClient.invalidateQueries(sessionQuery)
}

export function EditUser({ userId }: { userId: string }): ReactNode {
  const user = useLoaded(userApi.get, { userId })
  const { confirmation, ask, quiet } = useLastAdministrator()
  const isSelf = useCurrentUser().userId === userId
  const { version, isDisabled, forceChangePassword } = user
  const hasJoined = user.username !== null
  const form = useApiForm(userApi.update, {
    initialValues: { ...valuesOf(user), version, isDisabled, forceChangePassword },
    toInput: (values) => ({
      ...inputOf(values),
      ...confirmation,
      userId,
      username: hasJoined ? values.username : undefined,
    }),
    validate: checkSites,
  })
  const title = `Edit ${user.displayName}`
  if (user.outranksCaller) return <Outranked title={title} user={user} />
  return (
    <RouteForm
      form={quiet(form.submission)}
      title={title}
      description={
        user.state === 'invited' &&
        'If you change the e-mail address, the invitation goes to the new one instead.'
      }
      crumbs={userCrumbs(user)}
      success="User saved"
      andThen={isSelf ? refreshOwnSession : undefined}
      next={isSelf ? afterEditingSelf : undefined}
    >
      <DetailFields form={form} user={user} needsEmail={!hasJoined} />
      <RightsFields form={form} />
      <FieldHeading>Signing in</FieldHeading>
      <FieldRow>
        {hasJoined && <UsernameField form={form} userId={userId} />}
        <TwoFactorField form={form} user={user} />
      </FieldRow>
      <InstallerAppField form={form} />
      {hasJoined && (
        <Checkbox
          label="They must change their password before they go on"
          {...form.getInputProps('forceChangePassword', { type: 'checkbox' })}
        />
      )}
      <Checkbox
        label="Disabled"
        description="They are signed out, and cannot sign in. No fob is affected."
        {...form.getInputProps('isDisabled', { type: 'checkbox' })}
      />
      {ask(form.submission.failure)}
    </RouteForm>
  )
}

export function SetUserPassword({ userId }: { userId: string }): ReactNode {
  const user = useLoaded(userApi.get, { userId })
  const { requiredPasswordStrength } = useLoaded(userApi.rules, {})
  const isSelf = useCurrentUser().userId === userId
  const isTold = useServices().email && user.email !== null
  const hasJoined = user.username !== null
  const form = useApiForm(userApi.setPassword, {
    initialValues: { username: '', password: '', confirmation: '', forceChangePassword: true },
    toInput: ({ username, password, forceChangePassword }) => ({
      userId,
      password,
      forceChangePassword,
      username: hasJoined ? undefined : username,
    }),
    validate: checkConfirmation,
  })
  const title = `Set a password for ${user.displayName}`
  if (user.outranksCaller) return <Outranked title={title} user={user} />
  if (isSelf) {
    return (
      <FormFrame title={title} crumbs={userCrumbs(user)}>
        <Text size="sm">
          This is your own account, so{' '}
          <TextLink to="/account/change-password" underline="always">
            change your password
          </TextLink>{' '}
          by giving your current one.
        </Text>
      </FormFrame>
    )
  }
  const outcome = hasJoined
    ? 'They will be signed out everywhere, and lose any passkeys and single sign-on link.'
    : 'Their invitation will stop working.'
  return (
    <RouteForm
      form={form}
      title={title}
      description={`${outcome} Pass the password on yourself${isTold ? ': their e-mail only says that it has been set' : ''}.`}
      crumbs={userCrumbs(user)}
      submitLabel="Set password"
      success="Password set"
    >
      {!hasJoined && <UsernameField form={form} userId={userId} />}
      <NewPasswordFields form={form} label="New password" requiredStrength={requiredPasswordStrength} />
      <Checkbox
        label="They must change it when they next sign in"
        {...form.getInputProps('forceChangePassword', { type: 'checkbox' })}
      />
    </RouteForm>
  )
}

export function DeleteUser({ userId }: { userId: string }): ReactNode {
  const user = useLoaded(userApi.get, { userId })
  const isSelf = useCurrentUser().userId === userId
  const { confirmation, ask } = useLastAdministrator()
  if (user.outranksCaller) return <Outranked title={`Delete ${user.displayName}`} user={user} />
  return (
    <DeleteForm
      api={userApi}
      input={{ userId }}
      answer={confirmation}
      ask={ask}
      name={user.displayName}
      crumbs={userCrumbs(user)}
    >
      {isSelf ? 'This is your own account, and you' : 'They'} will be signed out at once. The audit log keeps
      what was done in this name, and no fob is affected.
    </DeleteForm>
  )
}
