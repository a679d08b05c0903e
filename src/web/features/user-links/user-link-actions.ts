import { linkOptions } from '@tanstack/react-router'
import type { UserLinkRecord } from '#contracts/user-links.ts'
import type { Action } from '#kit/actions/action.ts'
import { deleteAction, editAction } from '#kit/actions/usual-actions.ts'
import { useCan } from '#kit/api/session.ts'
import type { Crumb } from '#kit/page/breadcrumb.tsx'
import type { Destination } from '#kit/page/links.tsx'

export const toLink = (userLinkId: string): Destination =>
  linkOptions({ to: '/settings/user-link/$userLinkId', params: { userLinkId } })

export const nameOfLink = ({ userName }: UserLinkRecord): string => `${userName}'s link`

export function linkCrumbs(link?: UserLinkRecord): Crumb[] {
  const list = { label: 'User links', link: linkOptions({ to: '/settings/user-links' }) }
  return link ? [list, { label: nameOfLink(link), link: toLink(link.userLinkId) }] : [list]
}

export function useCanAddLink(): boolean {
  return useCan()('USERLINK_ADD', 'USER_READ', 'PERSON_READ')
}

export function linkActions({ userLinkId, can }: UserLinkRecord): Action[] {
  const params = { userLinkId }
  return [
    editAction(can.edit, linkOptions({ to: '/settings/user-link/$userLinkId/edit', params })),
    deleteAction(can.delete, linkOptions({ to: '/settings/user-link/$userLinkId/delete', params })),
  ]
}
