import { linkOptions } from '@tanstack/react-router'
import type { Role } from '#contracts/roles.ts'
import type { Action } from '#kit/actions/action.ts'
import { deleteAction, editAction } from '#kit/actions/usual-actions.ts'
import type { Crumb } from '#kit/page/breadcrumb.tsx'
import { toUserGroup } from './public/user-group-link.tsx'

export function userGroupCrumbs(group?: Role): Crumb[] {
  const list = { label: 'User groups', link: linkOptions({ to: '/settings/user-groups' }) }
  return group ? [list, { label: group.name, link: toUserGroup(group.roleId) }] : [list]
}

export function userGroupActions({ roleId, can }: Role): Action[] {
  const params = { roleId }
  return [
    editAction(can.edit, linkOptions({ to: '/settings/user-group/$roleId/edit', params })),
    deleteAction(can.delete, linkOptions({ to: '/settings/user-group/$roleId/delete', params })),
  ]
}
