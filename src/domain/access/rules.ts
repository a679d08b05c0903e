import type { Wiring } from '../hardware/wiring.ts'
import type { CalendarRules, ProfileHours } from '../time/holidays.ts'
import type { Validity } from '../time/validity.ts'

export const FOB_STATUSES = ['live', 'lost', 'suspicious', 'stolen', 'disabled'] as const
export type FobStatus = (typeof FOB_STATUSES)[number]

export const FOB_STATUS_LABELS: Record<FobStatus, string> = {
  live: 'Live',
  lost: 'Lost',
  suspicious: 'Suspicious',
  stolen: 'Stolen',
  disabled: 'Disabled',
}

export const DIRECTIONS = ['in', 'out'] as const
export type Direction = (typeof DIRECTIONS)[number]

/** In the order in which a read is decided: the first that applies is the reason. */
export const REASONS = [
  'unknown-credential',
  'lost',
  'stolen',
  'disabled',
  'not-yet-valid',
  'expired',
  'no-access',
  'outside-time-profile',
  'lockdown',
  'wrong-pin',
  'anti-passback',
  'zone-full',
  'granted',
] as const
export type Reason = (typeof REASONS)[number]
export type Refusal = Exclude<Reason, 'granted'>

export const REASON_LABELS: Record<Reason, string> = {
  'unknown-credential': 'Unknown credential',
  lost: 'Marked lost',
  stolen: 'Marked stolen',
  disabled: 'Disabled',
  'not-yet-valid': 'Not yet valid',
  expired: 'Expired',
  'no-access': 'No access to this door',
  'outside-time-profile': 'Outside permitted hours',
  lockdown: 'Lockdown',
  'wrong-pin': 'Wrong PIN',
  'anti-passback': 'Anti-passback',
  'zone-full': 'Zone full',
  granted: 'Granted',
}

/** A suspicious fob still opens doors. The others are taken off every controller. */
export function isBlocked(status: FobStatus): status is 'lost' | 'stolen' | 'disabled' {
  return status === 'lost' || status === 'stolen' || status === 'disabled'
}

/** One way in which a fob reaches a door. */
export interface Grant {
  doorId: string
  timeProfileId: string | null
  /** The grant comes from an area activation: the door is on the holder's way home. */
  home: boolean
  passesLockdown: boolean
}

/** What a door needs to know about a fob. These are rules, not answers, so they stay right offline. */
export interface CredentialRules {
  fobId: string
  status: FobStatus
  keycode: string | null
  numberPlate: string | null
  /** With no keycode and no number plate, the PIN alone is the credential. */
  pinDigest: string | null
  validity: Validity
  holderValidity: Validity | null
  /** Narrows every grant. */
  timeProfileId: string | null
  extraTime: boolean
  /** Its holder, whose presence in a zone it shares. Only a controller with a zone's door is told. */
  personId?: string | undefined
  grants: Grant[]
}

export const LOCKDOWN_LEVELS = ['everyone', 'residents-may-go-home'] as const
export type LockdownLevel = (typeof LOCKDOWN_LEVELS)[number]

export const ANTI_PASSBACK_MODES = ['off', 'soft', 'hard'] as const
export type AntiPassback = (typeof ANTI_PASSBACK_MODES)[number]

export interface ZoneRules {
  zoneId: string
  antiPassback: AntiPassback
  maxOccupancy: number | null
  /** On the site's clock, as `03:00`. */
  resetTime: string | null
  /** When everyone was last forgiven. */
  forgivenAt: string | null
  /** Every controller that has one of its doors. */
  controllerIds: string[]
}

export interface DoorRules {
  doorId: string
  /** The output on its controller, from 1. */
  number: number
  readsOut: boolean
  requiresPin: boolean
  unlockSeconds: number
  openWarningSeconds: number
  /** Added to both the unlock and the open warning for a fob marked for extra time. */
  extraSeconds: number
  /** It stands unlocked during this profile's hours. */
  holdOpenProfileId?: string | undefined
  /** The strictest of the lockdowns that cover it. */
  lockdown?: LockdownLevel | undefined
  zone?: ZoneRules | undefined
}

/** Everything that a controller holds, apart from its fobs. */
export interface ControllerRules {
  timeZone: string
  doors: DoorRules[]
  timeProfiles: ({ timeProfileId: string } & ProfileHours)[]
  /** The site's calendar, if it has one. */
  holidays?: CalendarRules | undefined
  /** Left out where nothing is on record, and the settings are the usual ones. */
  wiring?: Wiring | undefined
}

/** What is true at a door at this moment, as opposed to what is always true of it. */
export interface Situation {
  lockdown?: LockdownLevel | undefined
  /** The zone that an entry through this door leads into. */
  zone?: { antiPassback: AntiPassback; alreadyInside: boolean; full: boolean } | undefined
}
