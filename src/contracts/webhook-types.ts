import { EVENT_TYPE_LABELS, EVENT_TYPES, type EventType } from '#domain/events/event-types.ts'
import type { Permission } from './permissions.ts'

/** The records whose changes can be sent, by the audit log's name for each. */
export const WEBHOOK_RECORDS = {
  person: { label: 'Person', idKey: 'personId', needs: 'PERSON_READ' },
  fob: { label: 'Fob', idKey: 'fobId', needs: 'FOB_READ' },
  area: { label: 'Area', idKey: 'areaId', needs: 'AREA_READ' },
  door: { label: 'Door', idKey: 'doorId', needs: 'DOOR_READ' },
  controller: { label: 'Controller', idKey: 'controllerId', needs: 'CONTROLLER_READ' },
  group: { label: 'Group', idKey: 'groupId', needs: 'GROUP_READ' },
  door_group: { label: 'Door group', idKey: 'doorGroupId', needs: 'DOORGROUP_READ' },
  time_profile: { label: 'Time profile', idKey: 'timeProfileId', needs: 'TIMEPROFILE_READ' },
  zone: { label: 'Zone', idKey: 'zoneId', needs: 'ZONE_READ' },
} as const satisfies Record<string, { label: string; idKey: string; needs: Permission }>

const CHANGES = { created: 'added', updated: 'changed', deleted: 'deleted' }

/** Each has a queue of its own, so that a great many of one kind hold up no other. */
export const MESSAGE_KINDS = ['alarm', 'event', 'change'] as const
export type MessageKind = (typeof MESSAGE_KINDS)[number]

export const EVERY_EVENT = 'event.*'
export const TEST_TYPE = 'webhook.test'

const typeOfEvent = (eventType: EventType): string => `event.${eventType.replaceAll('-', '_')}`

interface WebhookType {
  kind: MessageKind
  label: string
  needs: Permission
}

/** All that a webhook can ask for. */
export const WEBHOOK_TYPES: Record<string, WebhookType> = {
  'alarm.raised': { kind: 'alarm', label: 'Alarm or alert raised', needs: 'EVENT_READ' },
  'alarm.acknowledged': { kind: 'alarm', label: 'Alarm or alert acknowledged', needs: 'EVENT_READ' },
  [EVERY_EVENT]: { kind: 'event', label: 'Every event', needs: 'EVENT_READ' },
  ...Object.fromEntries(
    EVENT_TYPES.map((type) => [
      typeOfEvent(type),
      { kind: 'event', label: EVENT_TYPE_LABELS[type], needs: 'EVENT_READ' },
    ]),
  ),
  ...Object.fromEntries(
    Object.entries(WEBHOOK_RECORDS).flatMap(([entity, { label, needs }]) =>
      Object.entries(CHANGES).map(([change, word]) => [
        `${entity}.${change}`,
        { kind: 'change', label: `${label} ${word}`, needs },
      ]),
    ),
  ),
}

export const labelOfType = (type: string): string => WEBHOOK_TYPES[type]?.label ?? 'Test message'

export const needsOfTypes = (types: readonly string[]): Permission[] => [
  ...new Set(types.flatMap((type) => WEBHOOK_TYPES[type]?.needs ?? [])),
]

export const hasEvents = (types: readonly string[]): boolean =>
  types.some((type) => WEBHOOK_TYPES[type]?.kind === 'event')

export function isAmong(types: readonly string[], type: string): boolean {
  return types.includes(type) || (hasEvents([type]) && types.includes(EVERY_EVENT))
}
