const ENTITIES = [
  'AREA',
  'PERSON',
  'FOB',
  'DOORUNLOCKINVITATION',
  'GROUP',
  'DOORGROUP',
  'ZONE',
  /** With holiday calendars. */
  'TIMEPROFILE',
  'AREATYPE',
  /** Fob types and colours, door types and lock types. */
  'SKCONFIGURATION',
  'CUSTOMFIELD',
  'COMMDEVICE',
  'SIM',
  /** With their nodes, readers, inputs and outputs. */
  'CONTROLLER',
  'DOOR',
  'DOORENTRYCONFIGURATION',
  'CAMERA',
  'SITEPLAN',
  /** With their themes, layouts and screens. */
  'DIGITALNOTICEBOARD',
  /** Changing includes publishing. */
  'NOTICEMESSAGE',
  'ALERTTRIGGER',
  'ALERTPERSON',
  'SCHEDULEDREPORT',
  /** Reading includes acknowledging. */
  'CLIENTMESSAGE',
  /** Adding is receiving, changing is transferring, and deleting is writing off. */
  'STOCKROOM',
  'QUOTE',
  /** Clients other than one's own. Reading them includes switching to them. */
  'CLIENT',
  /** Who else may work in this client: its installers, managers and contractors. */
  'RELATIONSHIP',
  'USER',
  'ROLE',
  'USERLINK',
  'ANNOUNCEMENT',
  'APIKEY',
  'WEBHOOK',
  'FEATURE',
] as const
const VERBS = ['READ', 'ADD', 'EDIT', 'DELETE'] as const

const ACTS = [
  'EVENT_READ',
  'EVENT_ACKNOWLEDGE',
  'AUDIT_READ',
  'EXCESSIVEUSAGEDASHBOARD_READ',
  /** See who is on site, by name, and tick them off. */
  'ROLLCALL_RUN',
  'ATTENDANCE_READ',
  'ATTENDANCE_CORRECT',
  'DOOR_UNLOCK',
  /** Begin and end a lockdown, and unlock a door during one. */
  'DOOR_LOCKDOWN',
  /** Present a fob to a virtual door, force it, or cut its link. */
  'DOOR_SIMULATE',
  'FOB_REVEALPIN',
  'SIM_REVEALPIN',
  /** See its pictures, live and of events. */
  'CAMERA_WATCH',
  /** Take over every notice board of a site, and give them back. */
  'NOTICEMESSAGE_EMERGENCY',
  'FIRMWARE_UPDATE',
  'SHOPORDER_READ',
  /** See the shop, and place, pay for and cancel orders. */
  'SHOPORDER_ADD',
  'HOSTINGCONTRACT_READ',
  /** Edit the details of one's own client. */
  'CLIENT_MANAGEOWN',
  /** Export all that is held on a person, and see who has looked at their movements. */
  'PRIVACY_ANSWER',
  'PRIVACY_ERASE',
  /** Choose how long history is kept, and put it on hold. */
  'PRIVACY_RETAIN',
  /** Export the whole client. */
  'PRIVACY_EXPORTALL',
  'PUBLICREGISTRATION_READ',
  'PUBLICREGISTRATION_EDIT',
  /** See the servers' health, jobs and backups, and release the doors' lists after a restore. */
  'SYSTEM_DEBUG',
  /** Marks the provider's staff. */
  'KMSUSER_USER',
] as const

export type PermissionEntity = (typeof ENTITIES)[number]
export type Permission = `${PermissionEntity}_${(typeof VERBS)[number]}` | (typeof ACTS)[number]

/** All four verbs of each entity. */
export function everyVerb(...entities: PermissionEntity[]): Permission[] {
  return entities.flatMap((entity) => VERBS.map((verb) => `${entity}_${verb}` as const))
}

export const PERMISSIONS: readonly Permission[] = [...everyVerb(...ENTITIES), ...ACTS]

/** Only the provider's users can hold these, whatever a group or a feature says. */
export const STAFF_PERMISSIONS: readonly Permission[] = [
  'KMSUSER_USER',
  'SYSTEM_DEBUG',
  'PUBLICREGISTRATION_READ',
  'PUBLICREGISTRATION_EDIT',
  ...everyVerb('FEATURE'),
]
