import { allOf } from '#domain/words.ts'
import { PERMISSIONS, type Permission, type PermissionEntity } from './permissions.ts'

// Every permission in plain words. The records are keyed by type, so a new one does not compile until it is here.

export const VERB_LABELS = { READ: 'see', ADD: 'add', EDIT: 'change', DELETE: 'delete' } as const
type Verb = keyof typeof VERB_LABELS
export const VERBS = Object.keys(VERB_LABELS) as Verb[]

type Act = Exclude<Permission, `${PermissionEntity}_${Verb}`>

interface EntityLabel {
  /** Heads its row in the editor. */
  label: string
  /** As in "see and add people". */
  things: string
  hint?: string
  /** What else a user must see in order to fill in its form. */
  formNeeds?: readonly Permission[]
}

interface ActLabel {
  /** As in "Members can unlock doors". */
  does: string
  hint?: string
  needs?: readonly Permission[]
}

/** In the order that the editor shows them. */
export const ENTITY_LABELS: Record<PermissionEntity, EntityLabel> = {
  PERSON: { label: 'People', things: 'people' },
  FOB: { label: 'Fobs', things: 'fobs', hint: 'Changing includes blocking, and choosing where they work' },
  DOORUNLOCKINVITATION: {
    label: 'Door unlock invitations',
    things: 'door unlock invitations',
    hint: 'An invitation works only while whoever made it may unlock its doors',
    formNeeds: ['DOOR_READ'],
  },
  GROUP: { label: 'Groups', things: 'groups', hint: 'They say which doors a fob opens' },
  DOORGROUP: { label: 'Door groups', things: 'door groups', formNeeds: ['DOOR_READ'] },
  ZONE: {
    label: 'Zones',
    things: 'zones',
    hint: 'Changing includes forgiving anti-passback',
    formNeeds: ['DOOR_READ', 'AREA_READ'],
  },
  TIMEPROFILE: { label: 'Time profiles', things: 'time profiles', hint: 'And holiday calendars' },
  AREA: { label: 'Sites and areas', things: 'sites' },
  DOOR: { label: 'Doors', things: 'doors', formNeeds: ['AREA_READ', 'CONTROLLER_READ'] },
  CONTROLLER: {
    label: 'Controllers',
    things: 'controllers',
    hint: 'And their readers, inputs, outputs and other devices',
    formNeeds: ['AREA_READ'],
  },
  COMMDEVICE: { label: 'Comm devices', things: 'comm devices', formNeeds: ['AREA_READ'] },
  SIM: { label: 'SIMs', things: 'SIMs', hint: 'And their providers and types' },
  DOORENTRYCONFIGURATION: {
    label: 'Door entry links',
    things: 'door entry links',
    formNeeds: ['DOOR_READ', 'AREA_READ'],
  },
  CAMERA: {
    label: 'Cameras',
    things: 'cameras',
    hint: 'Their settings, and not their pictures',
    formNeeds: ['AREA_READ', 'DOOR_READ', 'COMMDEVICE_READ'],
  },
  SITEPLAN: { label: 'Site plans', things: 'site plans', formNeeds: ['AREA_READ', 'DOOR_READ'] },
  DIGITALNOTICEBOARD: {
    label: 'Notice boards',
    things: 'notice boards',
    hint: 'And their themes and screens',
    formNeeds: ['AREA_READ'],
  },
  NOTICEMESSAGE: {
    label: 'Notice messages',
    things: 'notice messages',
    hint: 'Changing includes publishing',
    formNeeds: ['DIGITALNOTICEBOARD_READ', 'AREA_READ'],
  },
  ALERTTRIGGER: {
    label: 'Alert triggers',
    things: 'alert triggers',
    formNeeds: ['ALERTPERSON_READ', 'EVENT_READ'],
  },
  ALERTPERSON: {
    label: 'Alert people',
    things: 'alert people',
    hint: 'Those who are told when a trigger fires',
    formNeeds: ['EVENT_READ'],
  },
  SCHEDULEDREPORT: {
    label: 'Scheduled reports',
    things: 'scheduled reports',
    hint: "Each runs with its owner's rights",
    formNeeds: ['ALERTPERSON_READ'],
  },
  CLIENTMESSAGE: {
    label: 'Client messages',
    things: 'client messages',
    hint: 'Seeing includes acknowledging',
  },
  STOCKROOM: {
    label: 'Stockroom',
    things: 'stock',
    hint: 'Adding is receiving, changing is transferring, and deleting is writing off',
  },
  QUOTE: { label: 'Quotes', things: 'quotes', formNeeds: ['AREA_READ', 'DOOR_READ', 'CONTROLLER_READ'] },
  AREATYPE: { label: 'Area types', things: 'area types' },
  SKCONFIGURATION: {
    label: 'Fob, door and lock types',
    things: 'types and colours',
    hint: 'And fob colours',
  },
  CUSTOMFIELD: {
    label: 'Custom fields',
    things: 'custom fields',
    hint: 'Defining them. Anyone who edits a record fills them in',
  },
  USER: { label: 'Users', things: 'users', hint: 'Those who sign in to Lintel', formNeeds: ['ROLE_READ'] },
  ROLE: { label: 'User groups', things: 'user groups' },
  USERLINK: { label: 'User links', things: 'user links', formNeeds: ['USER_READ', 'PERSON_READ'] },
  ANNOUNCEMENT: { label: 'Announcements', things: 'announcements' },
  APIKEY: { label: 'API keys', things: 'API keys', hint: 'A key can never do more than whoever made it' },
  WEBHOOK: { label: 'Webhooks', things: 'webhooks', hint: 'And their deliveries' },
  RELATIONSHIP: {
    label: 'Installers and contractors',
    things: 'appointments of other organisations',
    hint: 'Who else may work in this account',
  },
  CLIENT: {
    label: 'Other clients',
    things: 'the clients that they work for',
    hint: 'Seeing includes working in them',
  },
  FEATURE: { label: 'Features', things: 'features' },
}

export const ACT_LABELS: Record<Act, ActLabel> = {
  EVENT_READ: { does: 'see who went through which door' },
  EVENT_ACKNOWLEDGE: { does: 'acknowledge alarms and alerts', needs: ['EVENT_READ'] },
  AUDIT_READ: { does: 'see who changed what' },
  EXCESSIVEUSAGEDASHBOARD_READ: {
    does: 'see which fobs are used far more than usual',
    needs: ['EVENT_READ', 'FOB_READ'],
  },
  NOTICEMESSAGE_EMERGENCY: {
    does: 'put an emergency message on every notice board of a site',
    needs: ['DIGITALNOTICEBOARD_READ', 'AREA_READ'],
  },
  ROLLCALL_RUN: { does: 'run a roll call', hint: 'It shows the names of everyone who is on site' },
  ATTENDANCE_READ: { does: 'see the hours that people worked' },
  ATTENDANCE_CORRECT: {
    does: 'correct the hours that people worked',
    hint: 'Each correction is recorded',
    needs: ['ATTENDANCE_READ'],
  },
  DOOR_UNLOCK: { does: 'unlock doors', needs: ['DOOR_READ'] },
  DOOR_LOCKDOWN: {
    does: 'lock doors down',
    hint: 'And end a lockdown, or unlock a door during one',
    needs: ['DOOR_READ'],
  },
  DOOR_SIMULATE: {
    does: 'test virtual doors',
    hint: 'Present a fob, force the door or cut its link',
    needs: ['DOOR_READ'],
  },
  FOB_REVEALPIN: { does: 'reveal PINs', hint: 'Each look is recorded', needs: ['FOB_READ'] },
  SIM_REVEALPIN: { does: "reveal SIMs' PINs", hint: 'Each look is recorded', needs: ['SIM_READ'] },
  CAMERA_WATCH: {
    does: "see cameras' pictures",
    hint: 'Live, and those kept with events',
    needs: ['CAMERA_READ'],
  },
  FIRMWARE_UPDATE: { does: 'update firmware', needs: ['CONTROLLER_READ'] },
  SHOPORDER_READ: { does: 'see orders from the shop' },
  SHOPORDER_ADD: {
    does: 'buy from the shop',
    hint: 'And cancel an order that has not been started',
    needs: ['SHOPORDER_READ'],
  },
  HOSTINGCONTRACT_READ: { does: 'see hosting contracts' },
  CLIENT_MANAGEOWN: { does: "edit the organisation's details and sign-in rules" },
  PRIVACY_ANSWER: {
    does: 'export all that is held on a person',
    hint: 'And see who has looked at their movements',
    needs: ['PERSON_READ', 'EVENT_READ'],
  },
  PRIVACY_ERASE: { does: 'erase a person', hint: 'From history too, for good', needs: ['PERSON_READ'] },
  PRIVACY_RETAIN: { does: 'choose how long history is kept', hint: 'And put it on hold' },
  PRIVACY_EXPORTALL: { does: "export all of the organisation's data" },
  PUBLICREGISTRATION_READ: { does: 'see registrations' },
  PUBLICREGISTRATION_EDIT: { does: 'approve and cancel registrations', needs: ['PUBLICREGISTRATION_READ'] },
  SYSTEM_DEBUG: { does: 'see system health and jobs, and finish a restore', needs: ['KMSUSER_USER'] },
  KMSUSER_USER: {
    does: "act as the provider's staff",
    hint: 'With "See other clients", this reaches every client',
  },
}

export const ENTITIES = Object.keys(ENTITY_LABELS) as PermissionEntity[]
export const ACTS = Object.keys(ACT_LABELS) as Act[]

const isAct = (permission: Permission): permission is Act => permission in ACT_LABELS

function partsOf(permission: Exclude<Permission, Act>): [PermissionEntity, Verb] {
  return permission.split('_') as [PermissionEntity, Verb]
}

/** "add people", "unlock doors". */
export function describePermission(permission: Permission): string {
  if (isAct(permission)) return ACT_LABELS[permission].does
  const [entity, verb] = partsOf(permission)
  return `${VERB_LABELS[verb]} ${ENTITY_LABELS[entity].things}`
}

/** The reading without which a permission is of no use. */
export function readingFor(permission: Permission): readonly Permission[] {
  if (isAct(permission)) return ACT_LABELS[permission].needs ?? []
  const [entity, verb] = partsOf(permission)
  if (verb === 'READ') return []
  const { formNeeds = [] } = ENTITY_LABELS[entity]
  return verb === 'DELETE' ? [`${entity}_READ`] : [`${entity}_READ`, ...formNeeds]
}

/** Without repeats, and always in one order, so that two lists of the same rights are equal. */
export function inOrder(permissions: Iterable<Permission>): Permission[] {
  const held = new Set(permissions)
  return PERMISSIONS.filter((permission) => held.has(permission))
}

/** These, with the reading that they need and that is not `given` already. */
export function withReading(
  permissions: readonly Permission[],
  given: readonly Permission[] = [],
): Permission[] {
  const needed = permissions.flatMap(readingFor).filter((permission) => !given.includes(permission))
  return inOrder([...permissions, ...needed])
}

/** A few phrases that complete "They can…", such as "see and add people and fobs". The widest come first. */
export function summarise(permissions: readonly Permission[]): string[] {
  const thingsByVerbs = new Map<string, string[]>()
  for (const entity of ENTITIES) {
    const verbs = VERBS.filter((verb) => permissions.includes(`${entity}_${verb}`))
    if (verbs.length === 0) continue
    const words = allOf(verbs.map((verb) => VERB_LABELS[verb]))
    thingsByVerbs.set(words, [...(thingsByVerbs.get(words) ?? []), ENTITY_LABELS[entity].things])
  }
  const widestFirst = [...thingsByVerbs].toSorted(([one], [other]) => other.length - one.length)
  return [
    ...widestFirst.map(([verbs, things]) => `${verbs} ${allOf(things)}`),
    ...ACTS.filter((act) => permissions.includes(act)).map(describePermission),
  ]
}
