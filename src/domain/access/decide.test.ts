import { describe, expect, it } from 'vitest'
import { WEEKDAYS } from '../time/time-profile.ts'
import { decide, doorTimings, prepareCredential, prepareTimetable } from './decide.ts'

const DOOR = {
  doorId: 'front',
  number: 1,
  readsOut: true,
  requiresPin: false,
  unlockSeconds: 5,
  openWarningSeconds: 30,
  extraSeconds: 10,
}
const PROFILES = Object.entries({
  nights: { days: ['mon', 'tue', 'wed', 'thu', 'fri'], start: '22:00', end: '06:00' },
  days: { days: WEEKDAYS, start: '08:00', end: '18:00' },
  smallHours: { days: WEEKDAYS, start: '01:00', end: '02:00' },
  sundayNight: { days: ['sun'], start: '20:00', end: '04:00' },
}).map(([timeProfileId, period]) => ({ timeProfileId, periods: [period] }))

const MONDAY_NOON = '2027-01-11T12:00Z'
const grant = (fields = {}) => ({
  doorId: 'front',
  timeProfileId: null,
  home: false,
  passesLockdown: false,
  ...fields,
})
const during = (timeProfileId) => ({ grants: [grant({ timeProfileId })] })
const valid = (validFrom, validTo) => ({ validFrom, validTo })

function decision(fob, { at = MONDAY_NOON, direction = 'in', timeZone = 'Europe/London', ...rest } = {}) {
  const credential = prepareCredential({
    fobId: 'fob',
    status: 'live',
    keycode: '1EA68671',
    numberPlate: null,
    pinDigest: null,
    validity: valid(null, null),
    holderValidity: null,
    timeProfileId: null,
    extraTime: false,
    grants: [grant()],
    ...fob,
  })
  const read = { atMs: Date.parse(at), direction, pinDigest: rest.pinDigest }
  const timetable = prepareTimetable({ timeZone, timeProfiles: PROFILES })
  return decide(read, credential, { ...DOOR, ...rest.door }, timetable, rest.situation)
}

const reasonFor = (fob, options) => decision(fob, options).reason

describe('a read', () => {
  it('is refused when the credential is unknown, whichever way it is going', () => {
    const timetable = prepareTimetable({ timeZone: 'Europe/London', timeProfiles: [] })
    for (const direction of ['in', 'out']) {
      expect(decide({ atMs: 0, direction }, undefined, DOOR, timetable)).toEqual({
        granted: false,
        reason: 'unknown-credential',
      })
    }
  })

  it.each([
    ['live', 'granted'],
    ['suspicious', 'granted'],
    ['lost', 'lost'],
    ['stolen', 'stolen'],
    ['disabled', 'disabled'],
  ])('of a %s fob is %s', (status, reason) => {
    expect(decision({ status })).toEqual({ granted: reason === 'granted', reason })
  })

  it('gives the first reason that applies, and the next once that is put right', () => {
    const fob = { status: 'stolen', validity: valid(null, '2020-01-01'), grants: [] }
    const zone = { antiPassback: 'hard', alreadyInside: true, full: true }
    const options = { door: { requiresPin: true }, situation: { lockdown: 'everyone', zone } }
    const repairs = [
      () => Object.assign(fob, { status: 'live' }),
      () => Object.assign(fob, { validity: valid(null, null) }),
      () => Object.assign(fob, during('nights')),
      () => Object.assign(fob, during('days')),
      () => Object.assign(options, { situation: { zone } }),
      () => Object.assign(options, { door: {} }),
      () => Object.assign(zone, { alreadyInside: false }),
      () => Object.assign(zone, { full: false }),
    ]
    const reasons = [reasonFor(fob, options)]
    for (const repair of repairs) {
      repair()
      reasons.push(reasonFor(fob, options))
    }
    expect(reasons).toEqual([
      'stolen',
      'expired',
      'no-access',
      'outside-time-profile',
      'lockdown',
      'wrong-pin',
      'anti-passback',
      'zone-full',
      'granted',
    ])
  })

  it('is not helped by a grant of another door', () => {
    expect(reasonFor({ grants: [grant({ doorId: 'back' })] })).toBe('no-access')
  })

  it('lengthens both the unlock and the open warning for extra time', () => {
    expect(doorTimings(DOOR, true)).toEqual({ unlockSeconds: 15, openWarningSeconds: 40 })
    expect(doorTimings(DOOR, false)).toEqual({ unlockSeconds: 5, openWarningSeconds: 30 })
  })
})

describe('hours', () => {
  it.each([
    ['Friday 21:59', '2027-01-15T21:59:59Z', 'outside-time-profile'],
    ['Friday 22:00', '2027-01-15T22:00Z', 'granted'],
    ['Friday 23:59:30', '2027-01-15T23:59:30Z', 'granted'],
    ['Saturday 05:59', '2027-01-16T05:59Z', 'granted'],
    ['Saturday 06:00', '2027-01-16T06:00Z', 'outside-time-profile'],
    ['Saturday 23:00', '2027-01-16T23:00Z', 'outside-time-profile'],
    ['Monday 02:00', '2027-01-18T02:00Z', 'outside-time-profile'],
  ])('of weekday nights belong to the day they start: %s', (_, at, reason) => {
    expect(reasonFor(during('nights'), { at })).toBe(reason)
  })

  it('run on from Sunday night into Monday', () => {
    expect(reasonFor(during('sundayNight'), { at: '2027-01-18T03:59Z' })).toBe('granted')
    expect(reasonFor(during('sundayNight'), { at: '2027-01-18T04:00Z' })).toBe('outside-time-profile')
  })

  it.each([
    ['2027-03-27T07:00Z', 'outside-time-profile'],
    ['2027-03-28T06:59Z', 'outside-time-profile'],
    ['2027-03-28T07:00Z', 'granted'],
    ['2027-03-28T17:00Z', 'outside-time-profile'],
    ['2027-10-30T07:00Z', 'granted'],
    ['2027-10-31T07:59Z', 'outside-time-profile'],
    ['2027-10-31T08:00Z', 'granted'],
    ['2027-10-31T17:59Z', 'granted'],
  ])('of 08:00 to 18:00 follow the wall clock through both changes: %s is %s', (at, reason) => {
    expect(reasonFor(during('days'), { at })).toBe(reason)
  })

  it('are open twice in the hour that repeats, and never in the hour that is skipped', () => {
    const at = (instant) => decision(during('smallHours'), { at: instant }).granted
    expect(['2027-10-31T00:30Z', '2027-10-31T01:30Z', '2027-10-31T02:00Z'].map(at)).toEqual([
      true,
      true,
      false,
    ])
    expect(['2027-03-28T00:59Z', '2027-03-28T01:00Z', '2027-03-28T01:30Z'].map(at)).toEqual([
      false,
      false,
      false,
    ])
  })

  it("are on the site's own clock", () => {
    const at = '2027-01-11T02:15Z'
    expect(reasonFor(during('days'), { at, timeZone: 'Asia/Kathmandu' })).toBe('granted')
    expect(reasonFor(during('days'), { at, timeZone: 'Asia/Kolkata' })).toBe('outside-time-profile')
  })

  it("need only one grant, but the fob's own profile narrows them all", () => {
    const grants = [grant({ timeProfileId: 'nights' }), grant()]
    expect(reasonFor({ grants })).toBe('granted')
    expect(reasonFor({ grants, timeProfileId: 'nights' })).toBe('outside-time-profile')
    expect(reasonFor({ ...during('nights'), timeProfileId: 'days' })).toBe('outside-time-profile')
  })

  it('are none for a profile that the door does not hold', () => {
    expect(reasonFor(during('missing'))).toBe('outside-time-profile')
  })
})

describe.each(['validity', 'holderValidity'])('%s', (whose) => {
  const on = (dates, at) => reasonFor({ [whose]: dates }, { at })

  it('includes the whole local day of its end date', () => {
    expect(on(valid(null, '2027-06-30'), '2027-06-30T22:59:59Z')).toBe('granted')
    expect(on(valid(null, '2027-06-30'), '2027-06-30T23:00Z')).toBe('expired')
  })

  it('starts at local midnight', () => {
    expect(on(valid('2027-04-03', null), '2027-04-02T22:59Z')).toBe('not-yet-valid')
    expect(on(valid('2027-04-03', null), '2027-04-02T23:00Z')).toBe('granted')
  })

  it('ends on the minute when it has a time', () => {
    expect(on(valid(null, '2027-06-30T17:00'), '2027-06-30T15:59:59Z')).toBe('granted')
    expect(on(valid(null, '2027-06-30T17:00'), '2027-06-30T16:00Z')).toBe('expired')
  })

  it('does not come back to life when the clocks go back', () => {
    const dates = valid(null, '2027-10-31T01:30')
    expect(on(dates, '2027-10-31T00:29Z')).toBe('granted')
    expect(on(dates, '2027-10-31T00:30Z')).toBe('expired')
    expect(on(dates, '2027-10-31T01:10Z')).toBe('expired')
  })

  it('starts when the clocks jump over its start', () => {
    expect(on(valid('2027-03-28T01:30', null), '2027-03-28T00:59Z')).toBe('not-yet-valid')
    expect(on(valid('2027-03-28T01:30', null), '2027-03-28T01:00Z')).toBe('granted')
  })
})

describe('leaving', () => {
  const out = { direction: 'out' }

  it.each([
    ['expired', { validity: valid(null, '2020-01-01') }, {}],
    ['not-yet-valid', { holderValidity: valid('2030-01-01', null) }, {}],
    ['outside-time-profile', during('nights'), {}],
    ['lockdown', {}, { lockdown: 'everyone' }],
  ])('is granted despite %s, which is noted', (waived, fob, situation) => {
    expect(decision(fob, { ...out, situation })).toEqual({ granted: true, reason: 'granted', waived })
  })

  it('needs no PIN, and ignores the zone', () => {
    const situation = { zone: { antiPassback: 'hard', alreadyInside: true, full: true } }
    expect(decision({}, { ...out, door: { requiresPin: true }, situation })).toEqual({
      granted: true,
      reason: 'granted',
    })
  })

  it('is refused to a fob that the door does not hold, and never for its dates', () => {
    expect(reasonFor({ status: 'stolen' }, out)).toBe('stolen')
    expect(reasonFor({ grants: [] }, out)).toBe('no-access')
    expect(reasonFor({ grants: [], validity: valid(null, '2020-01-01') }, out)).toBe('no-access')
  })
})

describe('lockdown', () => {
  const under = (lockdown, ...grants) => reasonFor({ grants }, { situation: { lockdown } })

  it('lets residents go home only when it says so', () => {
    expect(under('everyone', grant({ home: true }))).toBe('lockdown')
    expect(under('residents-may-go-home', grant({ home: true }))).toBe('granted')
    expect(under('residents-may-go-home', grant())).toBe('lockdown')
  })

  it('is passed by a marked group, in its own hours alone', () => {
    expect(under('everyone', grant(), grant({ passesLockdown: true }))).toBe('granted')
    expect(under('everyone', grant(), grant({ passesLockdown: true, timeProfileId: 'nights' }))).toBe(
      'lockdown',
    )
  })
})

describe('a door that asks for a PIN', () => {
  const entering = (held, pinDigest) =>
    reasonFor({ pinDigest: held }, { door: { requiresPin: true }, pinDigest })

  it("takes the fob's own and no other", () => {
    expect(entering('right', 'right')).toBe('granted')
    expect(entering('right', 'wrong')).toBe('wrong-pin')
    expect(entering('right', undefined)).toBe('wrong-pin')
  })

  it('refuses a fob that has none', () => {
    expect(entering(null, undefined)).toBe('wrong-pin')
  })
})

describe('a zone', () => {
  const entering = (antiPassback, alreadyInside, full) =>
    decision({}, { situation: { zone: { antiPassback, alreadyInside, full } } })

  it('refuses a second entry when hard, and notes it when soft', () => {
    expect(entering('hard', true, false).reason).toBe('anti-passback')
    expect(entering('soft', true, false)).toEqual({
      granted: true,
      reason: 'granted',
      waived: 'anti-passback',
    })
    expect(entering('off', true, false)).toEqual({ granted: true, reason: 'granted' })
  })

  it('when full, refuses only those who would raise the count', () => {
    expect(entering('off', false, true).reason).toBe('zone-full')
    expect(entering('off', true, true).reason).toBe('granted')
  })
})
