import { Temporal } from 'temporal-polyfill'
import type { ControllerRules, CredentialRules, FobStatus, Grant } from '#domain/access/rules.ts'
import type { Validity } from '#domain/time/validity.ts'

// The rules and the reads that both sides of the decision benchmark are given. They are the same on every run.

const DOORS = 32
const YEAR_START = Temporal.PlainDate.from('2027-01-01')
const MS_PER_YEAR = 365 * 24 * 3_600_000
const WEEKDAYS = ['mon', 'tue', 'wed', 'thu', 'fri'] as const

export const SITE: ControllerRules = {
  timeZone: 'Europe/London',
  doors: Array.from({ length: DOORS }, (_, index) => ({
    doorId: idOf('d', index),
    number: index + 1,
    readsOut: false,
    requiresPin: false,
    unlockSeconds: 5,
    openWarningSeconds: 30,
    extraSeconds: 10,
  })),
  timeProfiles: [
    { timeProfileId: idOf('a', 0), periods: [{ days: [...WEEKDAYS], start: '08:00', end: '18:00' }] },
    { timeProfileId: idOf('a', 1), periods: [{ days: [...WEEKDAYS], start: '22:00', end: '06:00' }] },
    {
      timeProfileId: idOf('a', 2),
      periods: [
        { days: ['sat'], start: '09:00', end: '24:00' },
        { days: ['sun'], start: '20:00', end: '04:00' },
      ],
    },
  ],
}

export interface Attempt {
  keycode: string
  doorNumber: number
  atMs: number
}

export type Fob = CredentialRules & { keycode: string }
type Random = (below: number) => number

/** As long as the UUIDs that real records have. */
function idOf(kind: string, index: number): string {
  return `00000000-0000-4000-8000-${kind}${String(index).padStart(11, '0')}`
}

function seeded(seed: number): Random {
  let state = seed
  return (below) => {
    state = (state * 48_271) % 2_147_483_647
    return Math.floor((state / 2_147_483_647) * below)
  }
}

/** Distinct for each index, and scattered. */
function keycodeOf(index: number): string {
  return (Math.imul(index + 1, 0x9e3779b1) >>> 0).toString(16).toUpperCase().padStart(8, '0')
}

function someDates(random: Random): Validity {
  const start = YEAR_START.add({ days: random(240) - 120 })
  const end = start.add({ days: 120 + random(365) })
  return { validFrom: start.toString(), validTo: random(2) ? end.toString() : `${end.toString()}T17:00` }
}

/** Three doors on the way home and up to three through groups. Some fobs have dates, hours or a block. */
export function makeFobs(count: number): Fob[] {
  const random = seeded(1)
  const someProfile = (): string => idOf('a', random(SITE.timeProfiles.length))
  const grant = (home: boolean): Grant => ({
    doorId: idOf('d', random(DOORS)),
    timeProfileId: home ? null : someProfile(),
    home,
    passesLockdown: false,
  })
  const rareStatuses: FobStatus[] = ['lost', 'stolen', 'disabled', 'suspicious']
  return Array.from({ length: count }, (_, index) => ({
    fobId: idOf('f', index),
    status: rareStatuses[random(100)] ?? 'live',
    keycode: keycodeOf(index),
    numberPlate: null,
    pinDigest: null,
    validity: random(4) === 0 ? someDates(random) : { validFrom: null, validTo: null },
    holderValidity: random(8) === 0 ? someDates(random) : null,
    timeProfileId: random(10) === 0 ? someProfile() : null,
    extraTime: false,
    grants: Array.from({ length: 3 + random(4) }, (_, position) => grant(position < 3)),
  }))
}

/** A year of reads in the order that they happen, most at one of the fob's own doors. One in 50 is a stranger's. */
export function makeAttempts(fobs: readonly Fob[], count: number): Attempt[] {
  const random = seeded(2)
  const startMs = YEAR_START.toZonedDateTime(SITE.timeZone).epochMilliseconds
  return Array.from({ length: count }, (_, position) => {
    const index = random(fobs.length * 1.02)
    const grants = fobs[index]?.grants ?? []
    const ownDoorId = grants[random(grants.length + 1)]?.doorId
    return {
      keycode: keycodeOf(index),
      doorNumber: SITE.doors.find((door) => door.doorId === ownDoorId)?.number ?? 1 + random(DOORS),
      atMs: startMs + Math.floor((position * MS_PER_YEAR) / count),
    }
  })
}
