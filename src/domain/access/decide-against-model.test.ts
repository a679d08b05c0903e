import fc from 'fast-check'
import { expect, it } from 'vitest'
import { decideNaively } from '#testing/naive-decision.ts'
import { timeOfMinute, WEEKDAYS } from '../time/time-profile.ts'
import { localDateTimeAt } from '../time/time-zones.ts'
import { decide, prepareCredential, prepareTimetable } from './decide.ts'
import { REASONS } from './rules.ts'

const MINUTE = 60_000

/** Clock changes, where mistakes gather: by an hour, by half an hour, at midnight, and none at all. */
const PLACES = [
  ['Europe/London', '2027-03-28T01:00Z'],
  ['Europe/London', '2027-10-31T01:00Z'],
  ['America/New_York', '2027-11-07T06:00Z'],
  ['America/Havana', '2027-03-14T05:00Z'],
  ['America/Santiago', '2027-04-04T03:00Z'],
  ['Australia/Lord_Howe', '2027-04-03T15:00Z'],
  ['Pacific/Chatham', '2027-09-25T14:00Z'],
  ['Asia/Kathmandu', '2028-02-28T18:15Z'],
]

const often = (usual, rare) => fc.oneof({ arbitrary: usual, weight: 4 }, { arbitrary: rare, weight: 1 })
const sometimes = (rare, usual = null) => often(fc.constant(usual), rare)
const quarters = (min, max) => fc.integer({ min, max }).map((count) => count * 15)

const period = fc.record({
  days: fc.subarray([...WEEKDAYS], { minLength: 1 }),
  start: often(quarters(0, 95), fc.integer({ min: 0, max: 1439 })).map(timeOfMinute),
  end: often(quarters(0, 96), fc.constantFrom(0, 1440)).map(timeOfMinute),
})
const profile = (timeProfileId) =>
  fc.record({
    timeProfileId: fc.constant(timeProfileId),
    periods: fc.array(period, { minLength: 1, maxLength: 3 }),
  })
const profileId = often(fc.constantFrom('a', 'b'), fc.constant('missing'))

const grant = fc.record({
  doorId: often(fc.constant('here'), fc.constant('elsewhere')),
  timeProfileId: fc.oneof(fc.constant(null), profileId),
  home: fc.boolean(),
  passesLockdown: fc.boolean(),
})

const situation = fc.record({
  lockdown: sometimes(fc.constantFrom('everyone', 'residents-may-go-home')).map((it) => it ?? undefined),
  zone: fc.option(
    fc.record({
      antiPassback: fc.constantFrom('off', 'soft', 'hard'),
      alreadyInside: fc.boolean(),
      full: fc.boolean(),
    }),
    { nil: undefined, freq: 2 },
  ),
})

/** One site and one fob, and several reads in no order, so that the site's clock is reused as a door reuses it. */
function worldAround([timeZone, change]) {
  const moment = fc
    .oneof(quarters(-8, 8), quarters(-400, 400))
    .map((minutes) => Date.parse(change) + minutes * MINUTE)
  const localDate = fc
    .tuple(moment, fc.constantFrom(0, -30, 30), fc.boolean())
    .map(([ms, shift, hasTime]) => {
      // Shifted on the wall, so that times which the clock skips turn up too.
      const wall = Date.parse(`${localDateTimeAt(ms, timeZone)}Z`) + shift * MINUTE
      return new Date(wall).toISOString().slice(0, hasTime ? 16 : 10)
    })
  const validity = fc.record({ validFrom: sometimes(localDate), validTo: sometimes(localDate) })
  const fob = fc.record({
    status: often(
      fc.constantFrom('live', 'suspicious'),
      fc.constantFrom('live', 'lost', 'stolen', 'disabled'),
    ),
    pinDigest: fc.constantFrom(null, 'right'),
    validity,
    holderValidity: fc.option(validity),
    timeProfileId: sometimes(profileId),
    grants: fc.array(grant, { maxLength: 4 }),
  })
  const read = fc.record({
    atMs: fc.tuple(moment, fc.constantFrom(0, -1, MINUTE - 1)).map(([ms, nudge]) => ms + nudge),
    direction: often(fc.constant('in'), fc.constant('out')),
    pinDigest: fc.constantFrom('right', 'wrong', undefined),
  })
  return fc.record({
    site: fc.record({ timeZone: fc.constant(timeZone), timeProfiles: fc.tuple(profile('a'), profile('b')) }),
    door: fc.record({ doorId: fc.constant('here'), requiresPin: sometimes(fc.constant(true), false) }),
    fob: fc.option(fob, { nil: undefined, freq: 40 }),
    attempts: fc.array(fc.record({ read, situation }), { minLength: 4, maxLength: 8 }),
  })
}

it('decides as the naive model does, in any zone and around its clock changes', () => {
  const seen = new Set()
  const agrees = fc.property(
    fc.constantFrom(...PLACES).chain(worldAround),
    ({ site, door, fob, attempts }) => {
      const timetable = prepareTimetable(site)
      const credential = fob && prepareCredential(fob)
      for (const attempt of attempts) {
        const decision = decide(attempt.read, credential, door, timetable, attempt.situation)
        expect(decision).toEqual(decideNaively({ site, door, fob, ...attempt }))
        seen.add(decision.reason)
      }
    },
  )
  fc.assert(agrees, { seed: 20270328, numRuns: 2000 })
  expect(seen).toEqual(new Set(REASONS))
})
