import { Checkbox, Radio, Stack } from '@mantine/core'
import type { ReactNode } from 'react'
import { systemApi } from '#contracts/system.ts'
import { INVITATION_DAYS } from '#contracts/user-invitations.ts'
import { userApi } from '#contracts/users.ts'
import { checkConfirmation, NewPasswordFields } from '#features/session/public/new-password-fields.tsx'
import { useLoaded } from '#kit/api/queries.ts'
import { FieldHeading } from '#kit/form/form.tsx'
import { RouteForm } from '#kit/form/route-form.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import { Warning } from '#kit/page/warning.tsx'
import { MAIL_IS_OFF } from './mail-is-off.ts'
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

export function CreateUser({ roleId }: { roleId?: string }): ReactNode {
  const { mail } = useLoaded(systemApi.status, {})
  const { requiredPasswordStrength } = useLoaded(userApi.rules, {})
  const form = useApiForm(userApi.create, {
    initialValues: {
      ...valuesOf(),
      roleIds: roleId ? [roleId] : [],
      way: mail ? 'invitation' : 'password',
      password: '',
      confirmation: '',
      forceChangePassword: true,
    },
    toInput(values) {
      const { way, username, password, confirmation: _, forceChangePassword, ...details } = inputOf(values)
      return way === 'invitation' ? details : { ...details, username, password, forceChangePassword }
    },
    validate: (values) => ({
      ...checkSites(values),
      ...(values.way === 'invitation'
        ? { email: values.email.trim() === '' && 'E-mail is required' }
        : checkConfirmation(values)),
    }),
  })
  const isInviting = form.values.way === 'invitation'
  const invited = mail
    ? { label: 'Send invitation', success: 'Invitation on its way' }
    : { label: 'Invite', success: 'Invitation put in the outbox' }

  return (
    <RouteForm
      form={form}
      title="Add a user"
      crumbs={userCrumbs()}
      submitLabel={isInviting ? invited.label : 'Add user'}
      success={isInviting ? invited.success : 'User added'}
      next={(user) => toUser(user.userId)}
    >
      <DetailFields form={form} needsEmail={isInviting} />
      <RightsFields form={form} />
      <FieldHeading>Signing in</FieldHeading>
      {!mail && <Warning role="note">{MAIL_IS_OFF} Set a password instead, and pass it on yourself.</Warning>}
      <Radio.Group aria-label="How they get their password" {...form.getInputProps('way')}>
        <Stack gap="sm">
          <Radio
            value="invitation"
            label="Invite them by e-mail"
            description={`They choose their own username and password. The link works for ${INVITATION_DAYS} days.`}
          />
          <Radio
            value="password"
            label="Set a username and a first password"
            description="You pass them on yourself."
          />
        </Stack>
      </Radio.Group>
      {!isInviting && (
        <>
          <UsernameField form={form} />
          <NewPasswordFields form={form} label="Password" requiredStrength={requiredPasswordStrength} />
          <Checkbox
            label="They must change their password when they first sign in"
            {...form.getInputProps('forceChangePassword', { type: 'checkbox' })}
          />
        </>
      )}
      <TwoFactorField form={form} />
      <InstallerAppField form={form} />
    </RouteForm>
  )
}
