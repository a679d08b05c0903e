import { Alert, Stack, Text } from '@mantine/core'
import { useNavigate } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { type User, userApi } from '#contracts/users.ts'
import { TWO_FACTOR_LABELS } from '#domain/accounts/sign-in.ts'
import { HistorySection } from '#features/audit/public/history-section.tsx'
import { PermissionSummary } from '#features/features/public/permission-summary.tsx'
import { UserWaysIn } from '#features/sign-on/public/user-ways-in.tsx'
import { LinkedPersonSection } from '#features/user-links/public/linked-records.tsx'
import { useLoaded } from '#kit/api/queries.ts'
import { useServices } from '#kit/api/services.ts'
import { useCan } from '#kit/api/session.ts'
import { EmailLink, PhoneLink } from '#kit/page/contact-links.tsx'
import { Fact, Facts } from '#kit/page/facts.tsx'
import { formatInstant } from '#kit/page/format.ts'
import { Columns, Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { StatusBadge } from '#kit/page/status-badge.tsx'
import { MAIL_IS_OFF } from './mail-is-off.ts'
import { userCrumbs, useUserActions } from './user-actions.ts'
import { GroupsOf, SitesOf, UserStateBadge } from './user-labels.tsx'

export function UserPage({ userId }: { userId: string }): ReactNode {
  const user = useLoaded(userApi.get, { userId })
  const navigate = useNavigate()
  const actionsFor = useUserActions(() => navigate({ to: '/settings/users', replace: true }))
  const can = useCan()
  return (
    <Page
      title={user.displayName}
      crumbs={userCrumbs()}
      status={<UserStateBadge user={user} />}
      actions={actionsFor(user)}
    >
      {user.state === 'invited' && <InvitationNotice user={user} />}
      {user.outranksCaller && can('USER_EDIT') && (
        <Alert role="note">
          {user.displayName} holds rights that you lack, so you cannot change their account.
        </Alert>
      )}
      <Columns
        main={
          <>
            <Details user={user} />
            <Rights user={user} />
          </>
        }
        aside={
          <>
            <SigningIn user={user} />
            {user.state !== 'invited' && <UserWaysIn user={user} />}
            <LinkedPersonSection userId={userId} />
          </>
        }
      />
      <HistorySection recordId={userId} />
    </Page>
  )
}

function InvitationNotice({ user: { invitation, email } }: { user: User }): ReactNode {
  const { email: mail } = useServices()
  if (!invitation) return null
  const { invitedBy, sentAt, expiresAt, hasExpired } = invitation
  return (
    <Alert
      role="note"
      color={hasExpired || !mail ? 'yellow' : undefined}
      title="They have not accepted their invitation"
    >
      {invitedBy} invited {email} on {formatInstant(sentAt)}. The link{' '}
      {hasExpired ? 'expired on' : 'works until'} {formatInstant(expiresAt)}.{' '}
      {!mail && `${MAIL_IS_OFF} You can set them a password instead.`}
    </Alert>
  )
}

function Details({ user }: { user: User }): ReactNode {
  return (
    <Section title="Details">
      <Facts>
        <Fact label="First name" otherwise="Not given">
          {user.firstName}
        </Fact>
        <Fact label="Surname" otherwise="Not given">
          {user.surname}
        </Fact>
        <Fact label="SMS number" otherwise="None">
          {user.smsNumber && <PhoneLink number={user.smsNumber} />}
        </Fact>
        <Fact wide label="E-mail" otherwise="None">
          {user.email && (
            <>
              <EmailLink address={user.email} />{' '}
              {user.isOutsideDomain && <StatusBadge tone="warning">Outside your domain</StatusBadge>}
            </>
          )}
        </Fact>
        <Fact label="Added">{formatInstant(user.createdAt)}</Fact>
      </Facts>
    </Section>
  )
}

const TITLES: Record<User['state'], string> = {
  active: 'What they can do, and where',
  invited: 'What they can do once they accept',
  disabled: 'What they could do if enabled',
}

function Rights({ user }: { user: User }): ReactNode {
  const isLimited = user.sites.length > 0
  return (
    <Section title={TITLES[user.state]}>
      <Stack>
        <Facts>
          <Fact label="User groups">
            <GroupsOf user={user} />
          </Fact>
          <Fact label={isLimited ? 'Only at' : 'Sites'}>
            <SitesOf user={user} />
          </Fact>
        </Facts>
        {user.isAdministrator && !isLimited && (
          <Text size="sm">
            They are{' '}
            {user.isLastAdministrator ? 'the only administrator who can sign in' : 'an administrator'}, and
            hold every right that your organisation has:
          </Text>
        )}
        <PermissionSummary permissions={user.permissions} none="Nothing yet, beyond signing in." />
        {isLimited && (
          <Text size="sm" c="dimmed">
            They see nothing of other sites. Whatever their groups say, they cannot manage users or the
            account.
          </Text>
        )}
      </Stack>
    </Section>
  )
}

function SigningIn({ user }: { user: User }): ReactNode {
  return (
    <Section title="Signing in">
      <Facts>
        <Fact label="Username" otherwise="Not chosen yet">
          {user.username}
        </Fact>
        <Fact label="Last sign-in" otherwise="Never">
          {user.lastSignInAt && formatInstant(user.lastSignInAt)}
        </Fact>
        <Fact label="Two-factor">{TWO_FACTOR_LABELS[user.twoFactorType]}</Fact>
        <Fact label="Installer app">{user.allowInstallerApp ? 'Allowed' : 'Not allowed'}</Fact>
        <Fact label="Password">{user.forceChangePassword && 'Must be changed at next sign-in'}</Fact>
        <Fact label="Sessions">{user.staysSignedIn && 'Never time out'}</Fact>
      </Facts>
    </Section>
  )
}
