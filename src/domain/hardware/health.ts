import { UNITS_IN_SECONDS } from '../time/durations.ts'
import { amountOf } from '../words.ts'

export const DEVICE_KINDS = ['comm-device', 'controller', 'node', 'reader'] as const
export type DeviceKind = (typeof DEVICE_KINDS)[number]

export const DEVICE_STATUS_LABELS = {
  online: 'Online',
  /** Of a comm device or a controller, whose agent is not connected. */
  offline: 'Offline',
  /** Its agent is connected, and cannot reach it. */
  silent: 'Not answering',
  'never-connected': 'Never connected',
  /** Of a node or a reader, while its controller is offline or has yet to be told of it. */
  unknown: 'Not known',
} as const
export type DeviceStatus = keyof typeof DEVICE_STATUS_LABELS
export const DEVICE_STATUSES = Object.keys(DEVICE_STATUS_LABELS) as [DeviceStatus, ...DeviceStatus[]]

/** The gravest first. */
export const FAULT_LABELS = {
  offline: 'Offline',
  silent: 'Not answering',
  attention: 'Needs attention',
  tamper: 'Tamper',
  mains: 'Mains failed',
  inspection: 'Failed inspection',
  battery: 'Battery low',
  clock: 'Clock wrong',
  signal: 'Weak signal',
} as const
export type Fault = keyof typeof FAULT_LABELS
export const FAULTS = Object.keys(FAULT_LABELS) as [Fault, ...Fault[]]

/** At or below these. */
export const LOW_BATTERY_PERCENT = 20
export const WEAK_SIGNAL_DBM = -100
/** Out by this much or more, either way. */
export const WRONG_CLOCK_MS = 60_000

/** `1 hour fast`. */
export function describeSlip(errorMs: number): string {
  const seconds = Math.abs(errorMs) / 1000
  const [unit, size] = UNITS_IN_SECONDS.find(([, it]) => seconds >= it * 0.99) ?? ['second', 1]
  const count = Math.round(seconds / size)
  return `${amountOf(count, unit)} ${errorMs > 0 ? 'fast' : 'slow'}`
}

export const SIGNAL_HISTORY_DAYS = 30

export const CIRCUITS = ['open', 'closed'] as const
export type Circuit = (typeof CIRCUITS)[number]

export function isActive({ normallyClosed }: { normallyClosed: boolean }, circuit: Circuit): boolean {
  return normallyClosed === (circuit === 'open')
}

export function circuitWhen(input: { normallyClosed: boolean }, active: boolean): Circuit {
  return isActive(input, 'open') === active ? 'open' : 'closed'
}
