import type { EventType } from '../events/event-types.ts'

export const SIGN_OFF_LABELS = {
  'not-commissioned': 'Not commissioned',
  commissioning: 'Commissioning',
  'awaiting-sign-off': 'Awaiting sign-off',
  'signed-off': 'Signed off',
} as const
export type SignOffState = keyof typeof SIGN_OFF_LABELS
export const SIGN_OFF_STATES = Object.keys(SIGN_OFF_LABELS) as [SignOffState, ...SignOffState[]]

export const STEPS = {
  begin: { from: ['not-commissioned', 'signed-off'], to: 'commissioning' },
  finish: { from: ['commissioning'], to: 'awaiting-sign-off' },
  reopen: { from: ['awaiting-sign-off'], to: 'commissioning' },
  'sign-off': { from: ['awaiting-sign-off'], to: 'signed-off' },
} as const satisfies Record<string, { from: readonly SignOffState[]; to: SignOffState }>
export type Step = keyof typeof STEPS

export function canTake(step: Step, state: SignOffState): boolean {
  return STEPS[step].from.some((from) => from === state)
}

export const DOOR_CHECKS = ['read', 'exit-button', 'contact'] as const
export type DoorCheck = (typeof DOOR_CHECKS)[number]

export const CHECK_LABELS: Record<DoorCheck, string> = {
  read: 'Read',
  'exit-button': 'Exit button',
  contact: 'Contact',
}

/** A refused read says nothing of the lock, and a contact that is stuck open still reports a forced door. */
export const PROVED_BY: Record<DoorCheck, EventType> = {
  read: 'access-granted',
  'exit-button': 'exit-button',
  contact: 'door-closed',
}

/** A gate may have neither. Every door has a reader. */
export const OPTIONAL_CHECKS = ['exit-button', 'contact'] as const satisfies DoorCheck[]
export type OptionalCheck = (typeof OPTIONAL_CHECKS)[number]

interface CheckResult {
  provedAt: string | null
  /** The installer has said that the door has none. */
  notFitted: boolean
}

export function isSettled({ provedAt, notFitted }: CheckResult): boolean {
  return provedAt !== null || notFitted
}

export function isProved({ checks }: { checks: Record<DoorCheck, CheckResult> }): boolean {
  return Object.values(checks).every(isSettled)
}
