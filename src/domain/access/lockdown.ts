import { isInHours, type Timetable } from './decide.ts'
import type { DoorRules, LockdownLevel } from './rules.ts'

/** With neither a site nor a door, it is of the whole client. */
interface LockdownRules {
  siteId: string | null
  doorId: string | null
  residentsMayGoHome: boolean
}

export function covers({ siteId, doorId }: LockdownRules, door: { siteId: string; doorId: string }): boolean {
  return doorId ? doorId === door.doorId : siteId === null || siteId === door.siteId
}

export function strictestOf(lockdowns: readonly LockdownRules[]): LockdownLevel | undefined {
  if (lockdowns.length === 0) return undefined
  return lockdowns.every((it) => it.residentsMayGoHome) ? 'residents-may-go-home' : 'everyone'
}

/** Any lockdown outranks a door's hours. */
export function isOnHoldOpen(
  { holdOpenProfileId, lockdown }: Pick<DoorRules, 'holdOpenProfileId' | 'lockdown'>,
  atMs: number,
  timetable: Timetable,
): boolean {
  return holdOpenProfileId !== undefined && !lockdown && isInHours(holdOpenProfileId, atMs, timetable)
}
