import { REASON_LABELS, type Refusal } from '../access/rules.ts'
import { ALARM_PRIORITY, EVENT_TYPE_LABELS, type EventType } from '../events/event-types.ts'
import { allOf, amountOf, anyOf } from '../words.ts'
import { stillHolds } from './conditions.ts'

/** A trigger, with names in place of ids. */
interface TriggerTerms {
  eventTypes: readonly EventType[]
  reasons: readonly Refusal[]
  place: string | null
  fob: string | null
  group: string | null
  hours: string | null
  watchesCustomers: boolean
  waitMinutes: number
  alarmPriority: number
  people: readonly string[]
  escalateMinutes: number | null
  escalationPeople: readonly string[]
}

const PHRASES: Partial<Record<EventType, string>> = {
  'access-granted': 'access is granted',
  'access-refused': 'access is refused',
  'remote-unlock': 'a door is unlocked remotely',
  'exit-button': 'an exit button is pressed',
  'door-forced': 'a door is forced',
  'door-held-open': 'a door is held open',
  'door-opened': 'a door is opened',
  'door-closed': 'a door is closed',
  'hold-open-began': 'a door unlocks on schedule',
  tamper: 'equipment is tampered with',
  'power-failed': 'the power fails',
  'fire-release': 'doors are released for fire',
  'battery-low': 'a battery runs low',
  'input-active': 'an input goes active',
  'output-on': 'an output is switched on',
  'card-misread': 'a card is misread',
  'device-silent': 'a device stops answering',
  'fault-began': 'a controller needs attention',
  'events-lost': 'events are lost',
  'controller-offline': 'a controller goes offline',
  'controller-online': 'a controller comes online',
}

export function minutesInWords(minutes: number): string {
  return minutes % 60 === 0 ? amountOf(minutes / 60, 'hour') : amountOf(minutes, 'minute')
}

export function reasonInWords(reason: Refusal): string {
  return REASON_LABELS[reason].replace(/^./, (first) => first.toLowerCase())
}

function phraseOf(type: EventType, reasons: readonly Refusal[]): string {
  const phrase = PHRASES[type] ?? `“${EVENT_TYPE_LABELS[type]}” is logged`
  return type === 'access-refused' && reasons.length > 0
    ? `${phrase} (${anyOf(reasons.map(reasonInWords))})`
    : phrase
}

/** "When a door is held open at Mill House, and the door is still open after 5 minutes". */
export function describeCause(terms: TriggerTerms): string {
  const { eventTypes, reasons, place, fob, group, hours, waitMinutes } = terms
  const parts = [
    `When ${anyOf(eventTypes.map((type) => phraseOf(type, reasons)))}`,
    fob && `to ${fob}`,
    group && `to a member of ${group}`,
    `at ${terms.watchesCustomers ? "any customer's site" : (place ?? 'any site')}`,
    hours && `during ${hours}`,
  ]
  const wait = waitMinutes > 0 ? `, and ${stillHolds(eventTypes)} after ${minutesInWords(waitMinutes)}` : ''
  return parts.filter(Boolean).join(' ') + wait
}

export function describeTrigger(terms: TriggerTerms): string {
  const { people, escalateMinutes, escalationPeople } = terms
  const kind = terms.alarmPriority === ALARM_PRIORITY.alarm ? 'an alarm' : 'an alert'
  const told = allOf(people) || 'nobody'
  const effect = terms.watchesCustomers
    ? `send ${kind} to ${told}`
    : `raise ${kind} ${people.length > 0 ? 'and' : 'but'} tell ${told}`
  const escalation =
    escalateMinutes && escalationPeople.length > 0
      ? ` If it is not acknowledged within ${minutesInWords(escalateMinutes)}, tell ${allOf(escalationPeople)}.`
      : ''
  return `${describeCause(terms)}, ${effect}.${escalation}`
}
