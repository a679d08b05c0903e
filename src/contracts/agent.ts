import * as z from 'zod'
import { DIRECTIONS, REASONS } from '#domain/access/rules.ts'
import { DRIVER_NAMES } from '#domain/hardware/drivers.ts'
import { CIRCUITS } from '#domain/hardware/health.ts'
import { cameraMessagesToAgent, cameraMessagesToServer } from './agent-cameras.ts'
import {
  deviceReport,
  firmwareChunk,
  firmwareOrder,
  firmwareProgress,
  firmwareRequest,
  foundBoard,
  MOST_WARNINGS,
  warning,
} from './agent-devices.ts'
import { journalEntry, MAX_EVENTS_IN_BATCH } from './agent-events.ts'
import { boardProgress, heldList, listUpdate } from './agent-lists.ts'
import { restoreMessagesToAgent, restoreMessagesToServer } from './agent-restore.ts'
import { id, instant } from './core/fields.ts'
import { deviceChanges, terminalStates } from './devices.ts'
import { DOOR_HAPPENINGS, DOOR_STATES, readout } from './fleet.ts'

export const AGENT_PATH = '/api/agent'
/** Offered in an agent's TLS hello beside HTTP, and never chosen. It lets a busy server take its users first. */
export const AGENT_ALPN = 'lintel-agent'
export const PROTOCOL_VERSION = 1
export const MAX_MESSAGE_BYTES = 1024 * 1024
/** At one a minute, pings alone would use 15 MB a month of a site's mobile data. */
export const PING_MS = 120_000
/** Either end gives up a connection on which it has heard nothing for this long. */
export const SILENCE_MS = 150_000

export const CLOSE = {
  goingAway: 1001,
  failed: 1011,
  /** The answer to a hello that only checks a secret, and finds it good. */
  stillEnrolled: 4200,
  badMessage: 4400,
  /** The code or secret is not, or is no longer, good. */
  notEnrolled: 4401,
  /** A newer connection has taken this one's place. */
  fenced: 4409,
  /** The protocol's version is unknown, or the connection is not encrypted. */
  unsupported: 4426,
  tooManyAttempts: 4429,
} as const

const presented = z.object({
  keycode: z.string().nullish(),
  numberPlate: z.string().nullish(),
  pin: z.string().nullish(),
  direction: z.enum(DIRECTIONS),
})
export type Presented = z.infer<typeof presented>

/** The same at a virtual door, where there is no reader to have made a keycode of the card. */
const offered = presented.extend({
  card: z.string().nullish(),
  bits: z.string().nullish(),
  readerId: id.optional(),
  osdpAddress: z.int().optional(),
  wiegandChannel: z.int().optional(),
})
export type Offered = z.infer<typeof offered>

/** A phone's holder or a guest, whom the server has judged: no list holds either. */
const admission = z.object({
  fobId: id.optional(),
  personId: id.optional(),
  invitationId: id.optional(),
  direction: z.enum(DIRECTIONS),
  waived: z.enum(REASONS).optional(),
  extraTime: z.boolean(),
})
export type Admission = z.infer<typeof admission>

export const action = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('unlock'), doorId: id, admission: admission.optional() }),
  z.object({ kind: z.literal('present'), doorId: id, presented: offered }),
  z.object({ kind: z.literal('simulate'), doorId: id, happening: z.enum(DOOR_HAPPENINGS) }),
  z.object({ kind: z.literal('set-clock'), time: instant }),
  z.object({ kind: z.literal('switch-output'), outputId: id, on: z.boolean() }),
  z.object({ kind: z.literal('scan-bus'), controllerId: id }),
  z.object({ kind: z.literal('reset-fire-release'), doorId: id }),
  z.object({ kind: z.literal('install-key'), controllerId: id, deviceId: id }),
  z.object({ kind: z.literal('find-boards') }),
  /** The ids are an erased person's, their fobs' and their invitations'. */
  z.object({
    kind: z.literal('forget'),
    ids: z.array(id),
    keycodes: z.array(z.string()),
    numberPlates: z.array(z.string()),
  }),
  z.object({ kind: z.literal('simulate-input'), inputId: id, circuit: z.enum(CIRCUITS) }),
  z.object({ kind: z.literal('simulate-device'), deviceId: id, changes: deviceChanges }),
  z.object({ kind: z.literal('simulate-bus'), controllerId: id, udn: z.string(), plugged: z.boolean() }),
])
export type Action = z.infer<typeof action>

const command = z.object({ commandId: id, expiresAt: instant, action })
export type Command = z.infer<typeof command>

const outcome = z.object({
  status: z.enum(['done', 'expired', 'unknown-door', 'unknown-device', 'unsupported', 'refused']),
  /** Why it was refused, as a sentence. */
  why: z
    .string()
    .regex(/^\P{C}{1,200}$/u)
    .optional(),
  /** It was refused for want of an answer from the hardware, which may have acted all the same. */
  mayHaveActed: z.boolean().optional(),
  /** The door's answer to a read. */
  reason: z.enum(REASONS).optional(),
  readout: readout.optional(),
  /** What answered on the bus. */
  udns: z.array(z.string().regex(/^[0-9A-F]{8}$/)).optional(),
  boards: z.array(foundBoard).optional(),
})
export type Outcome = z.infer<typeof outcome>

const assignment = z.object({ controllerId: id, driver: z.enum(DRIVER_NAMES) })
export type Assignment = z.infer<typeof assignment>

const doorStates = z.object({
  controllerId: id,
  states: z.record(id, z.enum(DOOR_STATES)),
  /** Left out by a controller with no inputs or outputs. */
  terminals: terminalStates.optional(),
})
export type DoorStates = z.infer<typeof doorStates>

const zoneNews = z.object({
  zoneId: id,
  /** What has changed since the last of these on this connection. */
  changes: z.array(z.object({ holderId: id, inside: z.boolean(), atMs: z.int() })),
  /** Nothing more is waiting to be sent, and the server hears every other agent of the zone. */
  isComplete: z.boolean(),
})
export type ZoneNews = z.infer<typeof zoneNews>

const credential = z.string().max(100).optional()

export const agentMessage = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('hello'),
    protocol: z.int(),
    code: credential,
    secret: credential,
    /** Asks whether the secret is good, without taking the place of the agent's connection. */
    checkOnly: z.boolean().optional(),
  }),
  /** Answers `assign` and `lists`, once they are on disk. */
  z.object({ type: z.literal('confirm'), generation: z.int(), lists: z.array(heldList) }),
  boardProgress.extend({ type: z.literal('loaded') }),
  z.object({
    type: z.literal('events'),
    journalId: id,
    entries: z.array(journalEntry).min(1).max(MAX_EVENTS_IN_BATCH),
    /** The journal holds later ones. */
    hasMore: z.boolean().optional(),
  }),
  z.object({ type: z.literal('doors'), controllers: z.array(doorStates) }),
  z.object({ type: z.literal('outcome'), commandId: id, outcome }),
  /** All of them, on connecting and whenever one has a new fault, or is rid of one. */
  z.object({ type: z.literal('devices'), devices: z.array(deviceReport) }),
  /** All of one controller's, on connecting and whenever they change. */
  z.object({ type: z.literal('warnings'), controllerId: id, warnings: z.array(warning).max(MOST_WARNINGS) }),
  /** The heartbeat. It may leave out any device that is as this connection last reported it. */
  z.object({ type: z.literal('pong'), time: z.string().max(40), devices: z.array(deviceReport).default([]) }),
  firmwareRequest.extend({ type: z.literal('firmware-request') }),
  z.object({ type: z.literal('firmware-progress'), updates: z.array(firmwareProgress) }),
  ...cameraMessagesToServer,
  ...restoreMessagesToServer,
])
export type AgentMessage = z.infer<typeof agentMessage>

export const serverMessage = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('welcome'),
    protocol: z.int(),
    generation: z.int(),
    /** In base64: the key with which this client's PINs are digested. */
    pinKey: z.string(),
    /** Only in exchange for an enrolment code. */
    secret: z.string().optional(),
    /** A hosted agent has none. */
    commDeviceId: id.optional(),
  }),
  z.object({
    type: z.literal('assign'),
    controllers: z.array(assignment),
    /** After a restore, the others may be controllers that the server has lost. Their doors must go on working. */
    keepsOthers: z.boolean().optional(),
  }),
  z.object({ type: z.literal('lists'), updates: z.array(listUpdate) }),
  /** The batch that ended with this sequence number is committed. */
  z.object({ type: z.literal('acknowledge'), journalId: id, sequence: z.int() }),
  zoneNews.extend({ type: z.literal('presence') }),
  command.extend({ type: z.literal('command') }),
  z.object({ type: z.literal('ping') }),
  /** Every update that is wanted of the agent. It drops any others. */
  z.object({ type: z.literal('firmware'), orders: z.array(firmwareOrder) }),
  firmwareChunk.extend({ type: z.literal('firmware-chunk') }),
  ...cameraMessagesToAgent,
  ...restoreMessagesToAgent,
])
export type ServerMessage = z.infer<typeof serverMessage>
