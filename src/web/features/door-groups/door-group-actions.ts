import { linkOptions } from '@tanstack/react-router'
import { Pencil, Trash } from 'react-bootstrap-icons'
import type { DoorGroup } from '#contracts/door-groups.ts'
import type { Action } from '#kit/actions/action.ts'
import type { Crumb } from '#kit/page/breadcrumb.tsx'
import { toDoorGroup } from './public/door-group-link.tsx'

export function doorGroupCrumbs(doorGroup?: DoorGroup): Crumb[] {
  const list = { label: 'Door groups', link: linkOptions({ to: '/administration/door-groups' }) }
  return doorGroup ? [list, { label: doorGroup.name, link: toDoorGroup(doorGroup.doorGroupId) }] : [list]
}

export function doorGroupActions({ doorGroupId, can }: DoorGroup): Action[] {
  const params = { doorGroupId }
  return [
    {
      label: 'Edit',
      icon: Pencil,
      prominence: 'button',
      allowed: can.edit,
      link: linkOptions({ to: '/administration/door-group/$doorGroupId/edit', params }),
    },
    {
      label: 'Delete',
      icon: Trash,
      danger: true,
      allowed: can.delete,
      link: linkOptions({ to: '/administration/door-group/$doorGroupId/delete', params }),
    },
  ]
}
