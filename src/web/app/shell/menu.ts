import type { LinkProps } from '@tanstack/react-router'
import {
  BoundingBox,
  Broadcast,
  Buildings,
  Calendar2Week,
  Calendar3,
  CalendarEvent,
  ChatSquareText,
  ClockHistory,
  Collection,
  Cpu,
  Diagram3,
  DoorClosed,
  DoorOpen,
  Envelope,
  Heart,
  HourglassSplit,
  House,
  Houses,
  type Icon,
  InputCursorText,
  Key,
  Layers,
  Link45deg,
  ListUl,
  Lock,
  Megaphone,
  Palette,
  People,
  PersonGear,
  PersonLock,
  PersonPlus,
  PersonVcard,
  ShieldCheck,
  ShieldLock,
  Tag,
  Toggles,
  Tools,
} from 'react-bootstrap-icons'
import type { CurrentUser } from '#contracts/authentication.ts'
import type { Permission } from '#contracts/permissions.ts'

export interface MenuItem {
  label: string
  icon: Icon
  link: Pick<LinkProps, 'to' | 'params'>
  /** It is the current item on these paths too, and those under them. */
  alsoAt?: string[]
  /** It is hidden unless the user holds them all. */
  needs: Permission[]
  /** It is only for a browsing client of this kind. */
  onlyIn?: 'installer' | 'site owner'
  /** The page of docs/help for all its paths, and perhaps a section. */
  help: string
  /** A new client has to fill this list, so while it is empty it also links to getting started. */
  isFirstStep?: boolean
}

export interface MenuSection {
  label: string | null
  items: MenuItem[]
}

const MENU: MenuSection[] = [
  {
    label: null,
    items: [
      {
        label: 'Home',
        icon: House,
        link: { to: '/home' },
        alsoAt: ['/'],
        needs: [],
        help: 'getting-started',
      },
    ],
  },
  {
    label: 'Administration',
    items: [
      {
        label: 'Sites and areas',
        icon: Buildings,
        link: { to: '/administration/areas' },
        alsoAt: ['/administration/area'],
        needs: ['AREA_READ'],
        help: 'sites-and-areas',
        isFirstStep: true,
      },
      {
        label: 'People',
        icon: PersonVcard,
        link: { to: '/administration/persons' },
        alsoAt: ['/administration/person'],
        needs: ['PERSON_READ'],
        help: 'people-and-fobs',
        isFirstStep: true,
      },
      {
        label: 'Fobs',
        icon: Key,
        link: { to: '/administration/$noun', params: { noun: 'fob' } },
        alsoAt: ['/administration/fob', '/administration/token'],
        needs: ['FOB_READ'],
        help: 'people-and-fobs#add-a-fob',
        isFirstStep: true,
      },
      {
        label: 'Groups',
        icon: People,
        link: { to: '/administration/groups' },
        alsoAt: ['/administration/group'],
        needs: ['GROUP_READ'],
        help: 'groups-and-time-profiles',
      },
      {
        label: 'Door groups',
        icon: Collection,
        link: { to: '/administration/door-groups' },
        alsoAt: ['/administration/door-group'],
        needs: ['DOORGROUP_READ'],
        help: 'groups-and-time-profiles#gather-doors-into-a-door-group',
      },
      {
        label: 'Zones',
        icon: BoundingBox,
        link: { to: '/administration/zone' },
        alsoAt: ['/administration/zone'],
        needs: ['ZONE_READ'],
        help: 'zones',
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
        help: 'doors-and-controllers#add-a-door',
        isFirstStep: true,
      },
      {
        label: 'Controllers',
        icon: Cpu,
        link: { to: '/management/controllers' },
        alsoAt: ['/management/controller'],
        needs: ['CONTROLLER_READ'],
        help: 'doors-and-controllers',
        isFirstStep: true,
      },
      {
        label: 'Time profiles',
        icon: Calendar2Week,
        link: { to: '/management/time-profiles' },
        alsoAt: ['/management/time-profile'],
        needs: ['TIMEPROFILE_READ'],
        help: 'groups-and-time-profiles#make-a-time-profile',
      },
      {
        label: 'ACS time profiles',
        icon: Calendar3,
        link: { to: '/management/time-profile-acs' },
        alsoAt: ['/management/time-profile-acs'],
        needs: ['TIMEPROFILE_READ'],
        help: 'groups-and-time-profiles#edit-a-profile-as-numbered-slots',
      },
      {
        label: 'Holiday calendars',
        icon: CalendarEvent,
        link: { to: '/management/holiday-calendars' },
        alsoAt: ['/management/holiday-calendar'],
        needs: ['TIMEPROFILE_READ'],
        help: 'holidays',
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
        help: 'events#watch-events-as-they-happen',
      },
      {
        label: 'Events',
        icon: ListUl,
        link: { to: '/monitoring/events' },
        alsoAt: ['/monitoring/event'],
        needs: ['EVENT_READ'],
        help: 'events',
      },
      {
        label: 'Check access',
        icon: ShieldCheck,
        link: { to: '/monitoring/check-access' },
        needs: ['FOB_READ', 'DOOR_READ'],
        help: 'how-a-door-decides#check-a-fob-at-a-door',
      },
      {
        label: 'Pending changes',
        icon: HourglassSplit,
        link: { to: '/monitoring/pending-changes' },
        needs: ['CONTROLLER_READ'],
        help: 'working-in-bulk#see-what-has-not-reached-the-doors',
      },
      {
        label: 'Lockdown',
        icon: ShieldLock,
        link: { to: '/monitoring/lockdown' },
        needs: ['DOOR_READ'],
        help: 'lockdown',
      },
    ],
  },
  {
    label: 'Configuration',
    items: [
      {
        label: 'Clients',
        icon: Diagram3,
        link: { to: '/configuration/client' },
        alsoAt: ['/configuration/client', '/configuration/client-contact', '/configuration/address'],
        needs: ['CLIENT_READ'],
        help: 'your-organisation',
      },
      {
        label: 'Area types',
        icon: Layers,
        link: { to: '/configuration/area-type' },
        alsoAt: ['/configuration/area-type'],
        needs: ['AREATYPE_READ'],
        help: 'sites-and-areas#add-or-change-an-area-type',
      },
      {
        label: 'Fob types',
        icon: Tag,
        link: { to: '/configuration/fob-type' },
        alsoAt: ['/configuration/fob-type', '/configuration/token-type'],
        needs: ['SKCONFIGURATION_READ'],
        help: 'types-and-colours',
      },
      {
        label: 'Fob colours',
        icon: Palette,
        link: { to: '/configuration/fob-colour' },
        alsoAt: ['/configuration/fob-colour', '/configuration/token-colour'],
        needs: ['SKCONFIGURATION_READ'],
        help: 'types-and-colours',
      },
      {
        label: 'Door types',
        icon: DoorOpen,
        link: { to: '/configuration/door-type' },
        alsoAt: ['/configuration/door-type'],
        needs: ['SKCONFIGURATION_READ'],
        help: 'types-and-colours',
      },
      {
        label: 'Lock types',
        icon: Lock,
        link: { to: '/configuration/lock-type' },
        alsoAt: ['/configuration/lock-type'],
        needs: ['SKCONFIGURATION_READ'],
        help: 'types-and-colours',
      },
      {
        label: 'Registrations',
        icon: PersonPlus,
        link: { to: '/configuration/public-registration' },
        alsoAt: ['/configuration/public-registration'],
        needs: ['PUBLICREGISTRATION_READ'],
        help: 'provider-staff#approve-a-registration',
      },
      {
        label: 'Engineer relations',
        icon: Link45deg,
        link: { to: '/configuration/engineer-relations' },
        needs: ['KMSUSER_USER'],
        help: 'installers',
      },
      {
        label: 'Features',
        icon: Toggles,
        link: { to: '/settings/features' },
        alsoAt: ['/settings/feature'],
        needs: ['FEATURE_READ'],
        help: 'user-groups#features-for-the-providers-staff',
      },
      {
        label: 'Feedback',
        icon: ChatSquareText,
        link: { to: '/configuration/feedback' },
        needs: ['KMSUSER_USER'],
        help: 'provider-staff#read-feedback',
      },
      {
        label: 'Outbox',
        icon: Envelope,
        link: { to: '/configuration/outbox' },
        alsoAt: ['/configuration/outbox'],
        needs: ['KMSUSER_USER'],
        help: 'outbox',
      },
    ],
  },
  {
    label: 'Settings',
    items: [
      {
        label: 'Installers',
        icon: Tools,
        link: { to: '/settings/engineers' },
        alsoAt: ['/settings/engineer'],
        needs: ['RELATIONSHIP_READ'],
        help: 'installers',
        onlyIn: 'site owner',
      },
      {
        label: 'Site owners',
        icon: Houses,
        link: { to: '/settings/engineer-client' },
        alsoAt: ['/management/client'],
        needs: ['CLIENT_READ', 'CONTROLLER_READ'],
        help: 'installers#for-installers-set-up-a-customer-and-hand-it-over',
        onlyIn: 'installer',
      },
      {
        label: 'Users',
        icon: PersonGear,
        link: { to: '/settings/users' },
        alsoAt: ['/settings/user'],
        needs: ['USER_READ'],
        help: 'users',
      },
      {
        label: 'User groups',
        icon: PersonLock,
        link: { to: '/settings/user-groups' },
        alsoAt: ['/settings/user-group'],
        needs: ['ROLE_READ'],
        help: 'user-groups',
      },
      {
        label: 'User links',
        icon: Link45deg,
        link: { to: '/settings/user-links' },
        alsoAt: ['/settings/user-link'],
        needs: ['USERLINK_READ'],
        help: 'users#link-a-user-to-a-person',
      },
      {
        label: 'Announcements',
        icon: Megaphone,
        link: { to: '/settings/announcements' },
        alsoAt: ['/settings/announcement'],
        needs: ['ANNOUNCEMENT_READ'],
        help: 'announcements',
      },
      {
        label: 'Custom fields',
        icon: InputCursorText,
        link: { to: '/settings/custom-fields' },
        alsoAt: ['/settings/custom-field'],
        needs: ['CUSTOMFIELD_READ'],
        help: 'custom-fields',
      },
      {
        label: 'Favourites',
        icon: Heart,
        link: { to: '/settings/favourites' },
        alsoAt: ['/settings/favourite'],
        needs: [],
        help: 'favourites',
      },
      {
        label: 'Audit log',
        icon: ClockHistory,
        link: { to: '/settings/audit-log' },
        needs: ['AUDIT_READ'],
        help: 'audit-log',
      },
    ],
  },
]

export function isOffered(
  { needs, onlyIn }: MenuItem,
  { permissions, browsingClient }: CurrentUser,
): boolean {
  const kind = browsingClient.isEngineer ? 'installer' : 'site owner'
  return (onlyIn ?? kind) === kind && needs.every((permission) => permissions.includes(permission))
}

/** The menu for one user, narrowed to what they typed. A section shows only if one of its items does. */
export function menuFor(user: CurrentUser, search: string): MenuSection[] {
  const wanted = search.trim().toLowerCase()
  const isShown = (item: MenuItem): boolean =>
    isOffered(item, user) && item.label.toLowerCase().includes(wanted)
  return MENU.map(({ label, items }) => ({ label, items: items.filter(isShown) })).filter(
    ({ items }) => items.length > 0,
  )
}

export function isCurrent({ link, alsoAt = [] }: MenuItem, pathname: string): boolean {
  return pathname === link.to || alsoAt.some((path) => `${pathname}/`.startsWith(`${path}/`))
}

export function itemAt(pathname: string): MenuItem | undefined {
  return MENU.flatMap(({ items }) => items).find((item) => isCurrent(item, pathname))
}
