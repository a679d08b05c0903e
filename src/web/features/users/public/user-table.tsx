import { Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { PersonGear } from 'react-bootstrap-icons'
import type { InputOf } from '#contracts/core/endpoint.ts'
import { type User, userApi } from '#contracts/users.ts'
import { TWO_FACTOR_LABELS } from '#domain/accounts/sign-in.ts'
import { useCan, useCurrentUser } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Muted } from '#kit/page/facts.tsx'
import { formatInstant } from '#kit/page/format.ts'
import { Section } from '#kit/page/section.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { useAddUser, useUserActions } from '../user-actions.ts'
import { GroupsOf, SitesOf, UserStateBadge } from '../user-labels.tsx'
import { UserLink } from './user-link.tsx'

interface UserTableProps {
  name?: string
  fixed?: InputOf<typeof userApi.list>
  filters?: ReactNode
  empty: ReactNode
}

function UserName({ user }: { user: User }): ReactNode {
  const isSelf = useCurrentUser().userId === user.userId
  return (
    <>
      <div>
        <UserLink userId={user.userId} name={user.displayName} /> {isSelf && <Muted>(you)</Muted>}
      </div>
      <Text size="xs" c="dimmed" style={{ overflowWrap: 'anywhere' }}>
        {user.email ?? user.username}
      </Text>
    </>
  )
}

export function UserTable({ name, fixed, filters, empty }: UserTableProps): ReactNode {
  const actionsFor = useUserActions()
  return (
    <DataTable
      name={name}
      label="Users"
      endpoint={userApi.list}
      exportable
      fixed={fixed}
      defaultSort="name"
      searchLabel="Search name, username, e-mail"
      filters={filters}
      rowKey={(user) => user.userId}
      rowMenu={(user) => ({ name: user.displayName, actions: actionsFor(user) })}
      columns={[
        { title: 'Name', sort: 'name', cell: (user) => <UserName user={user} /> },
        { title: 'User groups', cell: (user) => <GroupsOf user={user} /> },
        { title: 'Sites', cell: (user) => <SitesOf user={user} /> },
        { title: 'State', cell: (user) => <UserStateBadge user={user} /> },
        {
          title: 'Two-factor',
          cell: ({ twoFactorType }) =>
            twoFactorType === 'none' ? <Muted>None</Muted> : TWO_FACTOR_LABELS[twoFactorType],
        },
        {
          title: 'Last sign-in',
          sort: 'lastSignInAt',
          tight: true,
          cell: ({ lastSignInAt }) => (lastSignInAt ? formatInstant(lastSignInAt) : <Muted>Never</Muted>),
        },
      ]}
      empty={empty}
    />
  )
}

/** The users in a group, for its page. */
export function MembersSection({ roleId, canGive }: { roleId: string; canGive: boolean }): ReactNode {
  const add = useAddUser(roleId)
  if (!useCan()('USER_READ')) return null
  return (
    <Section title="Members" actions={canGive ? [{ ...add, prominence: 'button' }] : []} flush>
      <UserTable
        name="members"
        fixed={{ roleId }}
        empty={
          <EmptyState icon={PersonGear} title="Nobody is in this group yet">
            Add a user, or edit one and tick this group.
          </EmptyState>
        }
      />
    </Section>
  )
}
