import * as z from 'zod'
import { EVENT_TYPES } from '#domain/events/event-types.ts'
import { raisedPriority } from './alert-triggers.ts'
import { endpoint } from './core/endpoint.ts'
import { id, instant } from './core/fields.ts'
import { listQuery, pageOf } from './core/lists.ts'
import { CHANNELS, MESSAGE_STATES } from './messages.ts'

/** One that is `cleared` ended within its wait. One that is `cancelled` lost its trigger, or its site, while it waited. */
export const FIRING_STATES = ['waiting', 'cleared', 'cancelled', 'fired', 'escalated'] as const
export type FiringState = (typeof FIRING_STATES)[number]

export const FIRING_STATE_LABELS: Record<FiringState, string> = {
  waiting: 'Waiting',
  cleared: 'Cleared',
  cancelled: 'Cancelled',
  fired: 'Fired',
  escalated: 'Escalated',
}

const firing = z.object({
  alertFiringId: id,
  alertTriggerId: id,
  triggerName: z.string(),
  /** The trigger has since been deleted. */
  isOrphan: z.boolean(),
  eventId: z.int(),
  eventType: z.enum(EVENT_TYPES),
  headline: z.string(),
  placeName: z.string(),
  siteName: z.string(),
  timeZone: z.string(),
  dateTime: instant,
  receivedAt: instant,
  alarmPriority: raisedPriority,
  state: z.enum(FIRING_STATES),
  /** When its wait ends, or it will escalate. */
  dueAt: instant.nullable(),
  firedAt: instant.nullable(),
  endedAt: instant.nullable(),
  /** How many people were on call for it. */
  toldCount: z.int(),
})
export type Firing = z.infer<typeof firing>

const delivery = z.object({
  messageId: id,
  alertPersonId: id,
  alertPersonName: z.string(),
  /** The alert person has since been deleted. */
  isOrphan: z.boolean(),
  channel: z.enum(CHANNELS),
  recipient: z.string(),
  subject: z.string(),
  /** How many events it told of. A test tells of none. */
  eventCount: z.int(),
  state: z.enum(MESSAGE_STATES),
  attempts: z.int(),
  lastError: z.string().nullable(),
  createdAt: instant,
  nextAttemptAt: instant.nullable(),
  sentAt: instant.nullable(),
})
export type Delivery = z.infer<typeof delivery>

export const alertLogApi = {
  firings: endpoint({
    method: 'GET',
    path: '/alertfiring',
    summary: 'List the events that triggers have matched, and what came of each',
    access: ['ALERTTRIGGER_READ', 'EVENT_READ'],
    input: listQuery(['dateTime']).extend({
      alertTriggerId: id.optional(),
      state: z.enum(FIRING_STATES).optional(),
    }),
    output: pageOf(firing),
  }),
  deliveries: endpoint({
    method: 'GET',
    path: '/alertdelivery',
    summary: 'List the messages to alert people, and how each stands',
    access: ['ALERTPERSON_READ', 'EVENT_READ'],
    input: listQuery(['createdAt']).extend({
      alertPersonId: id.optional(),
      channel: z.enum(CHANNELS).optional(),
      state: z.enum(MESSAGE_STATES).optional(),
    }),
    output: pageOf(delivery),
  }),
}
