import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import type { Destination } from '#kit/page/links.tsx'
import { RecordLink } from '#kit/page/record-link.tsx'

export const toUser = (userId: string): Destination =>
  linkOptions({ to: '/settings/user/$userId', params: { userId } })

export function UserLink({ userId, name }: { userId: string | null; name: string | null }): ReactNode {
  return <RecordLink needs="USER_READ" link={userId && toUser(userId)} name={name} />
}
