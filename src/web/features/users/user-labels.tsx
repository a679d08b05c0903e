import { Fragment, type ReactNode } from 'react'
import { EnvelopeFill } from 'react-bootstrap-icons'
import { USER_STATE_LABELS, type User } from '#contracts/users.ts'
import { AreaLink } from '#features/areas/public/area-link.tsx'
import { UserGroupLink } from '#features/user-groups/public/user-group-link.tsx'
import { StatusBadge } from '#kit/page/status-badge.tsx'

export function UserStateBadge({ user: { state, invitation } }: { user: User }): ReactNode {
  if (state === 'active') return <StatusBadge tone="good">{USER_STATE_LABELS.active}</StatusBadge>
  if (state === 'disabled') return <StatusBadge tone="neutral">{USER_STATE_LABELS.disabled}</StatusBadge>
  if (invitation?.hasExpired) return <StatusBadge tone="warning">Invitation expired</StatusBadge>
  return (
    <StatusBadge tone="info" icon={EnvelopeFill}>
      {USER_STATE_LABELS.invited}
    </StatusBadge>
  )
}

export function GroupsOf({ user }: { user: User }): ReactNode {
  return (
    <span>
      {user.roles.map(({ roleId, name }, index) => (
        <Fragment key={roleId}>
          {index > 0 && ', '}
          <UserGroupLink roleId={roleId} name={name} />
        </Fragment>
      ))}
    </span>
  )
}

export function SitesOf({ user }: { user: User }): ReactNode {
  if (user.sites.length === 0) return 'All sites'
  return (
    <span>
      {user.sites.map(({ siteId, name }, index) => (
        <Fragment key={siteId}>
          {index > 0 && ', '}
          <AreaLink areaId={siteId} name={name} />
        </Fragment>
      ))}
    </span>
  )
}
