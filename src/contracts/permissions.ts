const ENTITIES = [
  'AREA',
  'PERSON',
  'FOB',
  'GROUP',
  'TIMEPROFILE',
  'COMMDEVICE',
  'CONTROLLER',
  'DOOR',
] as const
const VERBS = ['READ', 'ADD', 'EDIT', 'DELETE'] as const

const ACTS = [
  'EVENT_READ',
  'DOOR_UNLOCK',
  /** Present a fob to a virtual door, force it, or cut its link. */
  'DOOR_SIMULATE',
  'FOB_REVEALPIN',
  /** Marks the provider's staff. Only the provider's users can hold it. */
  'KMSUSER_USER',
] as const

export type PermissionEntity = (typeof ENTITIES)[number]
export type Permission = `${PermissionEntity}_${(typeof VERBS)[number]}` | (typeof ACTS)[number]

export const PERMISSIONS: readonly Permission[] = [
  ...ENTITIES.flatMap((entity) => VERBS.map((verb) => `${entity}_${verb}` as const)),
  ...ACTS,
]
