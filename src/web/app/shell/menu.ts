import type { LinkProps } from '@tanstack/react-router'
import {
  Broadcast,
  Buildings,
  Calendar2Week,
  Cpu,
  DoorClosed,
  House,
  type Icon,
  Key,
  ListUl,
  People,
  PersonVcard,
  ShieldCheck,
} from 'react-bootstrap-icons'
import type { Permission } from '#contracts/permissions.ts'

export interface MenuItem {
  label: string
  icon: Icon
  link: Pick<LinkProps, 'to' | 'params'>
  /** It is the current item on these paths too, and those under them. */
  alsoAt?: string[]
  /** It is hidden unless the user holds them all. */
  needs: Permission[]
}

export interface MenuSection {
  label: string | null
  items: MenuItem[]
}

const MENU: MenuSection[] = [
  { label: null, items: [{ label: 'Home', icon: House, link: { to: '/' }, needs: [] }] },
  {
    label: 'Administration',
    items: [
      {
        label: 'Sites and areas',
        icon: Buildings,
        link: { to: '/administration/areas' },
        alsoAt: ['/administration/area'],
        needs: ['AREA_READ'],
      },
      {
        label: 'People',
        icon: PersonVcard,
        link: { to: '/administration/persons' },
        alsoAt: ['/administration/person'],
        needs: ['PERSON_READ'],
      },
      {
        label: 'Fobs',
        icon: Key,
        link: { to: '/administration/$noun', params: { noun: 'fob' } },
        alsoAt: ['/administration/fob', '/administration/token'],
        needs: ['FOB_READ'],
      },
      {
        label: 'Groups',
        icon: People,
        link: { to: '/administration/groups' },
        alsoAt: ['/administration/group'],
        needs: ['GROUP_READ'],
      },
    ],
  },
  {
    label: 'Management',
    items: [
      {
        label: 'Doors',
        icon: DoorClosed,
        link: { to: '/management/doors' },
        alsoAt: ['/management/door'],
        needs: ['DOOR_READ'],
      },
      {
        label: 'Controllers',
        icon: Cpu,
        link: { to: '/management/controllers' },
        alsoAt: ['/management/controller'],
        needs: ['CONTROLLER_READ'],
      },
      {
        label: 'Time profiles',
        icon: Calendar2Week,
        link: { to: '/management/time-profiles' },
        alsoAt: ['/management/time-profile'],
        needs: ['TIMEPROFILE_READ'],
      },
    ],
  },
  {
    label: 'Monitoring',
    items: [
      {
        label: 'Live event log',
        icon: Broadcast,
        link: { to: '/monitoring/event-log' },
        needs: ['EVENT_READ'],
      },
      {
        label: 'Events',
        icon: ListUl,
        link: { to: '/monitoring/events' },
        alsoAt: ['/monitoring/event'],
        needs: ['EVENT_READ'],
      },
      {
        label: 'Check access',
        icon: ShieldCheck,
        link: { to: '/monitoring/check-access' },
        needs: ['FOB_READ', 'DOOR_READ'],
      },
    ],
  },
]

/** The menu for one user, narrowed to what they typed. A section shows only if one of its items does. */
export function menuFor(can: (...permissions: Permission[]) => boolean, search: string): MenuSection[] {
  const wanted = search.trim().toLowerCase()
  const isShown = (item: MenuItem): boolean => can(...item.needs) && item.label.toLowerCase().includes(wanted)
  return MENU.map(({ label, items }) => ({ label, items: items.filter(isShown) })).filter(
    ({ items }) => items.length > 0,
  )
}

export function isCurrent({ link, alsoAt = [] }: MenuItem, pathname: string): boolean {
  return pathname === link.to || alsoAt.some((path) => `${pathname}/`.startsWith(`${path}/`))
}
