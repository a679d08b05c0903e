import * as z from 'zod'
import { DEVICE_TYPE_NAMES } from '#domain/hardware/device-types.ts'
import {
  CIRCUITS,
  DEVICE_KINDS,
  DEVICE_STATUSES,
  FAULTS,
  SIGNAL_HISTORY_DAYS,
} from '#domain/hardware/health.ts'
import { endpoint, noOutput } from './core/endpoint.ts'
import { flag, id, instant } from './core/fields.ts'
import { feed } from './core/hub.ts'
import { listQuery, pageOf } from './core/lists.ts'
import { udn } from './identifiers.ts'

/** So that the ids fit in a URL. */
export const MOST_DEVICE_IDS = 100
const YEAR_SECONDS = 365 * 24 * 60 * 60

export const batteryPercent = z.int().min(0).max(100)
export const signalDbm = z.int().min(-150).max(0)

/** A comm device, a controller, a node or a reader, as last heard. Null is for what it does not report. */
export const deviceHealth = z.object({
  deviceId: id,
  kind: z.enum(DEVICE_KINDS),
  name: z.string(),
  udn: z.string().nullable(),
  deviceType: z.enum(DEVICE_TYPE_NAMES).nullable(),
  siteId: id,
  siteName: z.string(),
  timeZone: z.string(),
  /** Its own id, for a controller; null for a comm device. */
  controllerId: id.nullable(),
  /** The comm device that serves it, or else its controller, whose agent the server hosts. */
  agentId: id,
  status: z.enum(DEVICE_STATUSES),
  faults: z.array(z.enum(FAULTS)),
  lastSeenAt: instant.nullable(),
  /** How fast its clock was when last checked, before any correction. */
  clockErrorMs: z.number().nullable(),
  firmwareVersion: z.string().nullable(),
  /** Its case is open. */
  tamper: z.boolean().nullable(),
  /** False for a controller whose settings have turned it off. */
  tamperAlarm: z.boolean(),
  mains: z.boolean().nullable(),
  batteryPercent: z.int().nullable(),
  signalDbm: z.int().nullable(),
  /** How many changes a controller has yet to confirm. */
  revisionsPending: z.int().nullable(),
  can: z.object({ simulate: z.boolean() }),
})
export type DeviceHealth = z.infer<typeof deviceHealth>

/** What can be made to happen to a virtual device. */
export const deviceChanges = z.object({
  answers: z.boolean().optional(),
  tamper: z.boolean().optional(),
  mains: z.boolean().optional(),
  batteryPercent: batteryPercent.optional(),
  signalDbm: signalDbm.optional(),
  /** Moves its agent's clock on, or back, until the server next corrects it. */
  clockSlipSeconds: z.int().min(-YEAR_SECONDS).max(YEAR_SECONDS).optional(),
})
export type DeviceChanges = z.infer<typeof deviceChanges>

/** A controller's inputs and outputs, by id. */
export const terminalStates = z.object({
  inputs: z.record(id, z.object({ circuit: z.enum(CIRCUITS), active: z.boolean() })),
  outputs: z.record(id, z.object({ on: z.boolean(), energised: z.boolean() })),
})
export type TerminalStates = z.infer<typeof terminalStates>

const busFinding = z.object({
  udn: z.string(),
  deviceType: z.enum(DEVICE_TYPE_NAMES).nullable(),
  /** False for a device that is on record, and was not found. */
  answers: z.boolean(),
  /** Null until it has been added to this controller. */
  fittedAs: z.string().nullable(),
})
export type BusFinding = z.infer<typeof busFinding>

const signalHour = z.object({ hour: instant, lowestDbm: z.int(), meanDbm: z.int(), highestDbm: z.int() })

const idList = z
  .string()
  .transform((text) => text.split(','))
  .pipe(z.array(id).max(MOST_DEVICE_IDS))

export const deviceApi = {
  list: endpoint({
    method: 'GET',
    path: '/device',
    summary:
      'List the live state of controllers, nodes and readers, and of comm devices if the caller may read those',
    access: 'CONTROLLER_READ',
    input: listQuery(['name', 'siteName']).extend({
      /** With commas between them. */
      deviceIds: idList.optional(),
      siteId: id.optional(),
      controllerId: id.optional(),
      kind: z.enum(DEVICE_KINDS).optional(),
      faulty: flag.optional(),
    }),
    output: pageOf(deviceHealth),
  }),
  get: endpoint({
    method: 'GET',
    path: '/device/{deviceId}',
    summary: 'Read the live state of a comm device, a controller, a node or a reader',
    access: 'CONTROLLER_READ',
    input: z.object({ deviceId: id }),
    output: deviceHealth,
  }),
  simulate: endpoint({
    method: 'POST',
    path: '/device/{deviceId}/simulate',
    summary: 'Give a virtual device a fault, or put one right',
    access: 'DOOR_SIMULATE',
    input: z.strictObject({ deviceId: id, ...deviceChanges.shape }),
    output: noOutput,
  }),
  signalHistory: endpoint({
    method: 'GET',
    path: '/commdevice/{commDeviceId}/signal',
    summary:
      "List a comm device's signal strength by the hour, oldest first. Hours with no reading are left out",
    access: 'COMMDEVICE_READ',
    input: z.object({
      commDeviceId: id,
      days: z.coerce.number<number>().int().min(1).max(SIGNAL_HISTORY_DAYS).default(7),
    }),
    output: z.object({ from: instant, to: instant, datums: z.array(signalHour) }),
  }),
  terminals: endpoint({
    method: 'GET',
    path: '/controller/{controllerId}/terminals',
    summary: "Read the state of a controller's inputs and outputs. None is listed while it is offline",
    access: 'CONTROLLER_READ',
    input: z.object({ controllerId: id }),
    output: terminalStates.extend({
      online: z.boolean(),
      can: z.object({ simulate: z.boolean(), switch: z.boolean() }),
    }),
  }),
  simulateInput: endpoint({
    method: 'POST',
    path: '/input/{inputId}/simulate',
    summary: "Open or close the circuit of a virtual controller's input",
    access: 'DOOR_SIMULATE',
    input: z.strictObject({ inputId: id, circuit: z.enum(CIRCUITS) }),
    output: noOutput,
  }),
  switchOutput: endpoint({
    method: 'POST',
    path: '/output/{outputId}/switch',
    summary: 'Switch an output on or off by hand. It is never queued for an offline controller',
    access: 'DOOR_UNLOCK',
    input: z.strictObject({ outputId: id, on: z.boolean() }),
    output: noOutput,
    rateLimit: 60,
  }),
  scanBus: endpoint({
    method: 'GET',
    path: '/controller/{controllerId}/bus',
    summary: 'Ask a controller which UDNs it finds on its bus, and compare them with those on record',
    access: 'CONTROLLER_READ',
    input: z.object({ controllerId: id }),
    output: z.object({ datums: z.array(busFinding), can: z.object({ simulate: z.boolean() }) }),
    rateLimit: 120,
  }),
  plug: endpoint({
    method: 'POST',
    path: '/controller/{controllerId}/bus/simulate',
    summary: "Plug a device into a virtual controller's bus, or unplug one",
    access: 'DOOR_SIMULATE',
    input: z.strictObject({ controllerId: id, udn, plugged: z.boolean() }),
    output: noOutput,
  }),
}

/** An agent has connected or dropped, or one of its devices has a new fault, or is rid of one. */
export const healthChanged = feed({
  topic: 'comms-engine',
  name: 'Devices',
  event: 'HealthChanged',
  access: 'CONTROLLER_READ',
  payload: z.object({ agentId: id }),
})
