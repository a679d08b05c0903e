import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import type { Destination } from '#kit/page/links.tsx'
import { RecordLink } from '#kit/page/record-link.tsx'

export const toGroup = (groupId: string): Destination =>
  linkOptions({ to: '/administration/group/$groupId', params: { groupId } })

export function GroupLink({ groupId, name }: { groupId: string | null; name: string | null }): ReactNode {
  return <RecordLink needs="GROUP_READ" link={groupId && toGroup(groupId)} name={name} />
}
