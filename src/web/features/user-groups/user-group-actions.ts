import { linkOptions } from '@tanstack/react-router'
import { Pencil, Trash } from 'react-bootstrap-icons'
import type { Role } from '#contracts/roles.ts'
import type { Action } from '#kit/actions/action.ts'
import type { Crumb } from '#kit/page/breadcrumb.tsx'
import { toUserGroup } from './public/user-group-link.tsx'

export function userGroupCrumbs(group?: Role): Crumb[] {
  const list = { label: 'User groups', link: linkOptions({ to: '/settings/user-groups' }) }
  return group ? [list, { label: group.name, link: toUserGroup(group.roleId) }] : [list]
}

export function userGroupActions({ roleId, can }: Role): Action[] {
  const params = { roleId }
  return [
    {
      label: 'Edit',
      icon: Pencil,
      prominence: 'button',
      allowed: can.edit,
      link: linkOptions({ to: '/settings/user-group/$roleId/edit', params }),
    },
    {
      label: 'Delete',
      icon: Trash,
      danger: true,
      allowed: can.delete,
      link: linkOptions({ to: '/settings/user-group/$roleId/delete', params }),
    },
  ]
}
