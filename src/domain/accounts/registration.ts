export const REGISTRATION_STATUSES = [
  'created',
  'verified',
  'pending-approval',
  'approved',
  'completed',
  'cancelled',
] as const
export type RegistrationStatus = (typeof REGISTRATION_STATUSES)[number]

export const REGISTRATION_STATUS_LABELS: Record<RegistrationStatus, string> = {
  created: 'Created',
  verified: 'Verified',
  'pending-approval': 'Pending approval',
  approved: 'Approved',
  completed: 'Completed',
  cancelled: 'Cancelled',
}

/** The time that marks each status, furthest first. A registration with none of them is `created`. */
export const STATUS_TIMES = [
  ['cancelled', 'cancelDatetime'],
  ['completed', 'completeDatetime'],
  ['approved', 'approveDatetime'],
  ['pending-approval', 'applyDatetime'],
  ['verified', 'verifyDatetime'],
] as const

export type RegistrationTimes = Record<(typeof STATUS_TIMES)[number][1], string | null>

export function statusOf(times: RegistrationTimes): RegistrationStatus {
  return STATUS_TIMES.find(([, time]) => times[time] !== null)?.[0] ?? 'created'
}

export const ON_TRIAL: readonly RegistrationStatus[] = ['created', 'verified', 'pending-approval']

interface Transition {
  from: readonly RegistrationStatus[]
  /** The time that it sets, or clears. */
  time: keyof RegistrationTimes
  clears?: true
  /** As in "It cannot be …". */
  done: string
}

export const TRANSITIONS = {
  verify: { from: ['created'], time: 'verifyDatetime', done: 'verified' },
  apply: { from: ['verified'], time: 'applyDatetime', done: 'applied for' },
  approve: { from: ['pending-approval'], time: 'approveDatetime', done: 'approved' },
  complete: { from: ['approved'], time: 'completeDatetime', done: 'completed' },
  cancel: { from: ON_TRIAL, time: 'cancelDatetime', done: 'cancelled' },
  reopen: { from: ['cancelled'], time: 'cancelDatetime', clears: true, done: 'reopened' },
} satisfies Record<string, Transition>
export type RegistrationStep = keyof typeof TRANSITIONS

export function canTake(step: RegistrationStep, status: RegistrationStatus): boolean {
  const { from }: Transition = TRANSITIONS[step]
  return from.includes(status)
}

/** What a step changes. */
export function timesAfter(step: RegistrationStep, now: string): Partial<RegistrationTimes> {
  const { time, clears }: Transition = TRANSITIONS[step]
  return { [time]: clears ? null : now }
}
