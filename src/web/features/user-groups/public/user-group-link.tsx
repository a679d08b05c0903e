import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import type { Destination } from '#kit/page/links.tsx'
import { RecordLink } from '#kit/page/record-link.tsx'

export const toUserGroup = (roleId: string): Destination =>
  linkOptions({ to: '/settings/user-group/$roleId', params: { roleId } })

export function UserGroupLink({ roleId, name }: { roleId: string; name: string }): ReactNode {
  return <RecordLink needs="ROLE_READ" link={toUserGroup(roleId)} name={name} />
}
