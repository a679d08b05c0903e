import { linkOptions } from '@tanstack/react-router'
import { ArrowRepeat, Key, People, PersonBadge, ShieldLock } from 'react-bootstrap-icons'
import type { Person } from '#contracts/people.ts'
import type { Action } from '#kit/actions/action.ts'
import { deleteAction, editAction } from '#kit/actions/usual-actions.ts'
import { useCan, useCurrentUser } from '#kit/api/session.ts'
import type { Crumb } from '#kit/page/breadcrumb.tsx'
import { toPerson } from './public/person-link.tsx'

export function personCrumbs(person?: Person): Crumb[] {
  const list = { label: 'People', link: linkOptions({ to: '/administration/persons' }) }
  return person ? [list, { label: person.name, link: toPerson(person.personId) }] : [list]
}

export function usePersonActions(): (person: Person) => Action[] {
  const can = useCan()
  const { lockOut } = useCurrentUser()
  return ({ personId, fobCount, can: rights }) => {
    const params = { personId }
    return [
      {
        label: 'Replace a fob',
        icon: ArrowRepeat,
        prominence: 'primary',
        allowed: fobCount > 0 && can('FOB_READ', 'FOB_EDIT'),
        link: linkOptions({ to: '/administration/person/$personId/replace-fob', params }),
      },
      {
        label: 'Assign a fob',
        icon: Key,
        prominence: 'button',
        allowed: can('FOB_READ', 'FOB_EDIT') && !lockOut,
        link: linkOptions({ to: '/administration/person/$personId/assign-credentials', params }),
      },
      {
        label: 'Activate to a group',
        icon: People,
        prominence: 'button',
        allowed: rights.edit && can('GROUP_READ'),
        link: linkOptions({ to: '/administration/person/$personId/activate-to-group', params }),
      },
      editAction(rights.edit, linkOptions({ to: '/administration/person/$personId/edit', params })),
      {
        label: 'Order a badge',
        icon: PersonBadge,
        allowed: can('SHOPORDER_ADD'),
        link: linkOptions({ to: '/administration/person/$personId/badge-order', params }),
      },
      {
        label: 'Data request',
        icon: ShieldLock,
        allowed: can('PRIVACY_ANSWER'),
        link: linkOptions({ to: '/settings/data-request/$personId', params }),
      },
      deleteAction(rights.delete, linkOptions({ to: '/administration/person/$personId/delete', params })),
    ]
  }
}
