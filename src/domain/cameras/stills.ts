import type { EventType } from '../events/event-types.ts'

/** A picture that is begun any longer after its event would be of something else. */
const MOMENT_MS = 5000

const READS = { perMinute: 30, perDay: 1000 }
const OTHERS = { perMinute: 6, perDay: 200 }

/**
 * The events that get a still, and how many of each type one door may have from one camera. Each has its own
 * allowance, so that neither a busy door nor a flapping one uses up another's.
 */
export const STILL_ALLOWANCES: Partial<Record<EventType, { perMinute: number; perDay: number }>> = {
  'access-granted': READS,
  'access-refused': READS,
  'remote-unlock': OTHERS,
  'door-forced': OTHERS,
  'door-held-open': OTHERS,
  tamper: OTHERS,
  'fire-release': OTHERS,
}

export function deservesStill(type: EventType): boolean {
  return type in STILL_ALLOWANCES
}

export function isOfTheMoment(at: string, nowMs: number): boolean {
  return Math.abs(nowMs - Date.parse(at)) <= MOMENT_MS
}
