import fc from 'fast-check'
import { expect, it } from 'vitest'
import { bankHolidaysOf } from './bank-holidays.ts'
import { dayOfDate } from './days.ts'
import { DatedHours, Holidays, holidaysIn } from './holidays.ts'
import { periodsOfSlots, slotsOf } from './slots.ts'
import { isOpenAt, timeOfMinute, WEEKDAYS, weekMinutesOf } from './time-profile.ts'

const daysOf = (division, year) =>
  bankHolidaysOf(division, year)
    .map(({ date }) => date.slice(5))
    .join(' ')
const minuteOf = (local) => Date.parse(`${local}Z`) / 60_000
const ENGLAND = { division: 'england-and-wales', ownDays: [], removedDays: [] }

const time = fc.nat(47).map((half) => timeOfMinute(half * 30))
const anyPeriods = fc.array(
  fc.record({ days: fc.subarray([...WEEKDAYS], { minLength: 1 }), start: time, end: time }),
  { minLength: 1, maxLength: 5 },
)

it.each([
  ['england-and-wales', 2026, '01-01 04-03 04-06 05-04 05-25 08-31 12-25 12-28'],
  ['england-and-wales', 2027, '01-01 03-26 03-29 05-03 05-31 08-30 12-27 12-28'],
  ['scotland', 2028, '01-03 01-04 04-14 05-01 05-29 08-07 11-30 12-25 12-26'],
  ['northern-ireland', 2025, '01-01 03-17 04-18 04-21 05-05 05-26 07-14 08-25 12-25 12-26'],
])('works out the bank holidays of %s in %i', (division, year, days) => {
  expect(daysOf(division, year)).toBe(days)
})

it.each([
  [2038, '04-23'],
  [2049, '04-16'],
  [2076, '04-17'],
  [2285, '03-20'],
])('finds Good Friday in the awkward year %i', (year, day) => {
  expect(bankHolidaysOf('scotland', year)).toContainEqual({ date: `${year}-${day}`, name: 'Good Friday' })
})

it('keeps Boxing Day on the Monday when Christmas Day is a Sunday', () => {
  expect(bankHolidaysOf('england-and-wales', 2033).slice(-2)).toEqual([
    { date: '2033-12-26', name: 'Boxing Day' },
    { date: '2033-12-27', name: 'Christmas Day (substitute day)' },
  ])
})

it('repeats an own day from its first year on, and 29 February only in leap years', () => {
  const calendar = {
    ...ENGLAND,
    division: null,
    ownDays: [{ date: '2028-02-29', name: 'Leap', everyYear: true }],
  }
  const years = [2024, 2028, 2029, 2032].filter((year) => holidaysIn(calendar, year).length > 0)
  expect(years).toEqual([2028, 2032])
})

it('gives a night to the day on which it starts', () => {
  const nights = { periods: [{ days: [...WEEKDAYS], start: '22:00', end: '06:00' }], holidayPeriods: [] }
  const hours = new DatedHours(nights, new Holidays(ENGLAND))
  const times = ['2027-05-03T05:59', '2027-05-03T22:00', '2027-05-04T05:59', '2027-05-04T22:00']
  expect(times.map((at) => hours.isOpenAt(minuteOf(at)))).toEqual([true, false, false, true])
})

it('keeps the weekly hours in a week with no holiday', () => {
  const minutes = Array.from({ length: 336 }, (_, half) => dayOfDate('2027-02-08') * 1440 + half * 30)
  const agrees = fc.property(anyPeriods, (periods) => {
    const hours = new DatedHours({ periods, holidayPeriods: [] }, new Holidays(ENGLAND))
    const week = weekMinutesOf(periods)
    expect(minutes.map((it) => hours.isOpenAt(it))).toEqual(minutes.map((it) => isOpenAt(week, it)))
  })
  fc.assert(agrees, { seed: 1, numRuns: 50 })
})

it('loses nothing between periods and numbered slots', () => {
  const survives = fc.property(anyPeriods, (periods) => {
    const slots = slotsOf(periods)
    expect(periodsOfSlots(slots, periods)).toEqual(periods)
    expect(slotsOf(periodsOfSlots(slots))).toEqual(slots)
  })
  fc.assert(survives, { seed: 1, numRuns: 200 })
})
