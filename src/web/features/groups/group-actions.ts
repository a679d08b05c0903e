import { linkOptions } from '@tanstack/react-router'
import { Diagram3, DoorClosed, PersonPlus } from 'react-bootstrap-icons'
import type { Group } from '#contracts/groups.ts'
import type { Action } from '#kit/actions/action.ts'
import { deleteAction, editAction } from '#kit/actions/usual-actions.ts'
import { useCan, useSeesOnlyPart } from '#kit/api/session.ts'
import type { Crumb } from '#kit/page/breadcrumb.tsx'
import { toGroup } from './public/group-link.tsx'

export function groupCrumbs(group?: Group): Crumb[] {
  const list = { label: 'Groups', link: linkOptions({ to: '/administration/groups' }) }
  return group ? [list, { label: group.name, link: toGroup(group.groupId) }] : [list]
}

export function chooseDoorsAction({ groupId, can }: Group): Action {
  return {
    label: 'Choose doors',
    icon: DoorClosed,
    prominence: 'button',
    allowed: can.edit,
    link: linkOptions({ to: '/administration/group/$groupId/edit-access-doors', params: { groupId } }),
  }
}

export function useGroupActions(): (group: Group) => Action[] {
  const can = useCan()
  const isLimited = useSeesOnlyPart()
  return (group) => {
    const params = { groupId: group.groupId }
    return [
      chooseDoorsAction(group),
      {
        label: 'Activate a person',
        icon: PersonPlus,
        prominence: 'button',
        allowed: can('PERSON_READ', 'PERSON_EDIT') && !(isLimited && group.siteId === null),
        link: linkOptions({ to: '/administration/group/$groupId/activate-person', params }),
      },
      editAction(group.can.edit, linkOptions({ to: '/administration/group/$groupId/edit', params })),
      {
        label: 'Add a sub-group',
        icon: Diagram3,
        allowed: can('GROUP_ADD'),
        link: linkOptions({ to: '/administration/group/create', search: { parentGroupId: group.groupId } }),
      },
      deleteAction(group.can.delete, linkOptions({ to: '/administration/group/$groupId/delete', params })),
    ]
  }
}
