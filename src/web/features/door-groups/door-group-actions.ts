import { linkOptions } from '@tanstack/react-router'
import type { DoorGroup } from '#contracts/door-groups.ts'
import type { Action } from '#kit/actions/action.ts'
import { deleteAction, editAction } from '#kit/actions/usual-actions.ts'
import type { Crumb } from '#kit/page/breadcrumb.tsx'
import { toDoorGroup } from './public/door-group-link.tsx'

export function doorGroupCrumbs(doorGroup?: DoorGroup): Crumb[] {
  const list = { label: 'Door groups', link: linkOptions({ to: '/administration/door-groups' }) }
  return doorGroup ? [list, { label: doorGroup.name, link: toDoorGroup(doorGroup.doorGroupId) }] : [list]
}

export function doorGroupActions({ doorGroupId, can }: DoorGroup): Action[] {
  const params = { doorGroupId }
  return [
    editAction(can.edit, linkOptions({ to: '/administration/door-group/$doorGroupId/edit', params })),
    deleteAction(can.delete, linkOptions({ to: '/administration/door-group/$doorGroupId/delete', params })),
  ]
}
