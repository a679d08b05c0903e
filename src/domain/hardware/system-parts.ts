import type { InputFunction } from './wiring.ts'

export const PART_KINDS = ['comm-device', 'controller', 'node', 'door', 'reader', 'input', 'output'] as const

/** What a door needs before it can be proved, and does not have. */
export const GAP_LABELS = {
  reader: 'No reader',
  'out-reader': 'No out reader',
  'exit-button': 'No exit button',
  'door-contact': 'No contact',
} as const
type Gap = keyof typeof GAP_LABELS
export const GAPS = Object.keys(GAP_LABELS) as [Gap, ...Gap[]]

export function gapsOf(
  { readsOut }: { readsOut: boolean },
  readers: readonly { direction: string }[],
  inputs: readonly { function: InputFunction }[],
): Gap[] {
  const has: Record<Gap, boolean> = {
    reader: readers.some((it) => it.direction === 'in'),
    'out-reader': !readsOut || readers.some((it) => it.direction === 'out'),
    'exit-button': inputs.some((it) => it.function === 'exit-button'),
    'door-contact': inputs.some((it) => it.function === 'door-contact'),
  }
  return GAPS.filter((gap) => !has[gap])
}
