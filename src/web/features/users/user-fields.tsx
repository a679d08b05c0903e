import { Checkbox, Group, Radio, Select, TextInput } from '@mantine/core'
import type { ReactNode } from 'react'
import { type User, userApi } from '#contracts/users.ts'
import { isOutsideDomain } from '#domain/accounts/email-domain.ts'
import { TWO_FACTOR_LABELS, TWO_FACTOR_TYPES, type TwoFactorType } from '#domain/accounts/sign-in.ts'
import { formatPhoneNumber } from '#domain/identifiers/phone-number.ts'
import { SitesPicker } from '#features/areas/public/area-picker.tsx'
import { UserGroupChoice } from '#features/user-groups/public/user-group-picker.tsx'
import { useLoaded } from '#kit/api/queries.ts'
import { useServices } from '#kit/api/services.ts'
import { useCan, useCurrentUser } from '#kit/api/session.ts'
import { FieldHeading, FieldRow } from '#kit/form/form.tsx'
import { type Chosen, idsOf } from '#kit/form/records-picker.tsx'
import { UniqueInput } from '#kit/form/unique-input.tsx'
import type { Fields } from '#kit/form/use-api-form.ts'
import { textValues } from '#kit/form/values.ts'
import { Warning } from '#kit/page/warning.tsx'

// What the forms for adding and editing a user share.

const OWN_IS_ELSEWHERE = 'Change your own under My account.'

const fullName = (firstName: string | null, surname: string | null): string =>
  `${firstName?.trim() ?? ''} ${surname?.trim() ?? ''}`.trim()

export function valuesOf(user?: User) {
  const followsNames = !user || user.displayName === fullName(user.firstName, user.surname)
  return {
    ...textValues(['firstName', 'surname', 'email', 'username'], user),
    displayName: followsNames ? '' : user.displayName,
    smsNumber: formatPhoneNumber(user?.smsNumber ?? ''),
    twoFactorType: user?.twoFactorType ?? 'none',
    allowInstallerApp: user?.allowInstallerApp ?? false,
    roleIds: user?.roleIds ?? [],
    reach: user?.sites.length ? 'some' : 'all',
    siteIds: user?.sites.map(({ siteId, name }): Chosen => ({ value: siteId, label: name })) ?? [],
  }
}
type UserValues = ReturnType<typeof valuesOf>

export function inputOf<Values extends UserValues>({ reach, siteIds, ...values }: Values) {
  return { ...values, siteIds: reach === 'some' ? idsOf(siteIds) : [] }
}

/** To the server no sites means every site, which is the opposite of what was asked for. */
export function checkSites({ reach, siteIds }: UserValues): Record<string, string | false> {
  return { siteIds: reach === 'some' && siteIds.length === 0 && 'Site is required' }
}

interface FieldsProps<Values extends UserValues> {
  form: Fields<Values>
  user?: User
}

export function DetailFields<Values extends UserValues>({
  form,
  user,
  needsEmail,
}: FieldsProps<Values> & { needsEmail: boolean }): ReactNode {
  const { domain } = useLoaded(userApi.rules, {})
  const isSelf = useCurrentUser().userId === user?.userId
  const { firstName, surname, email } = form.values
  const ownLook = isSelf ? { disabled: true, description: OWN_IS_ELSEWHERE } : {}
  return (
    <>
      <FieldRow columns={3}>
        <TextInput
          label="First name"
          withAsterisk={!user}
          data-autofocus
          autoComplete="off"
          {...form.getInputProps('firstName')}
        />
        <TextInput
          label="Surname"
          withAsterisk={!user}
          autoComplete="off"
          {...form.getInputProps('surname')}
        />
        <TextInput
          label="Display name"
          placeholder={fullName(firstName, surname)}
          autoComplete="off"
          {...form.getInputProps('displayName')}
        />
      </FieldRow>
      <FieldRow>
        <UniqueInput
          form={form}
          name="email"
          label="E-mail"
          type="email"
          withAsterisk={needsEmail}
          endpoint={userApi.validateEmail}
          input={{ email, userId: user?.userId }}
          {...ownLook}
        />
        <TextInput
          label="SMS number"
          type="tel"
          autoComplete="off"
          {...ownLook}
          {...form.getInputProps('smsNumber')}
        />
      </FieldRow>
      {!isSelf && /@.+\..{2,}/.test(email) && isOutsideDomain(email, domain) && (
        <Warning role="status">
          This address is not at {domain}, your organisation's domain. Check it. You can go on if it is right.
        </Warning>
      )}
    </>
  )
}

export function UsernameField<Values extends { username: string }>({
  form,
  userId,
}: {
  form: Fields<Values>
  userId?: string
}): ReactNode {
  return (
    <UniqueInput
      form={form}
      name="username"
      label="Username"
      withAsterisk
      autoCapitalize="none"
      endpoint={userApi.validateUsername}
      input={{ username: form.values.username, userId }}
    />
  )
}

export function TwoFactorField<Values extends UserValues>({ form, user }: FieldsProps<Values>): ReactNode {
  const { email: mail, sms } = useServices()
  const { twoFactorRequired } = useLoaded(userApi.rules, {})
  const isSelf = useCurrentUser().userId === user?.userId
  const isOffered: Record<TwoFactorType, boolean> = { none: true, email: mail, sms, pin: false, app: false }
  const demand = twoFactorRequired
    ? 'With none, they must set one up when they sign in.'
    : 'They can set up a PIN or an app themselves.'
  return (
    <Select
      label="Two-factor"
      description={isSelf ? OWN_IS_ELSEWHERE : demand}
      disabled={isSelf}
      allowDeselect={false}
      data={TWO_FACTOR_TYPES.filter((type) => isOffered[type] || type === user?.twoFactorType).map(
        (value) => ({
          value,
          label: TWO_FACTOR_LABELS[value],
        }),
      )}
      {...form.getInputProps('twoFactorType')}
    />
  )
}

export function InstallerAppField<Values extends UserValues>({ form }: FieldsProps<Values>): ReactNode {
  return (
    <Checkbox
      label="Allow the installer app"
      description="Lets them use the installer's app on a phone. It gives no rights that their groups do not."
      {...form.getInputProps('allowInstallerApp', { type: 'checkbox' })}
    />
  )
}

export function RightsFields<Values extends UserValues>({ form }: FieldsProps<Values>): ReactNode {
  const seesSites = useCan()('AREA_READ')
  return (
    <>
      <FieldHeading>What they can do, and where</FieldHeading>
      <UserGroupChoice withAsterisk {...form.getInputProps('roleIds')} />
      <Radio.Group label="Where" {...form.getInputProps('reach')}>
        <Group gap="xl" mt={6}>
          <Radio value="all" label="Every site" />
          <Radio value="some" label="Only some sites" />
        </Group>
      </Radio.Group>
      {form.values.reach === 'some' && (
        <SitesPicker
          withAsterisk
          disabled={!seesSites}
          description={
            seesSites
              ? 'They will see nothing of other sites, and cannot manage users or the account.'
              : 'You need the right to see sites in order to choose them.'
          }
          {...form.getInputProps('siteIds')}
        />
      )}
    </>
  )
}
