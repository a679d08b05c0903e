import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { timeOfMinute, WEEKDAYS, weekMinutesOf } from '#domain/time/time-profile.ts'
import { daysForNext, isWhole, tidyTime } from './typed-periods.ts'
import { barsOf, periodsOf, withStroke } from './week-shapes.ts'

const cell = (day, hour) => ({ day, minute: hour * 60 })

describe('the week grid', () => {
  it('makes one period of a drag across days, in either direction', () => {
    expect(withStroke([], { from: cell(4, 16.5), to: cell(0, 9), opens: true })).toEqual([
      { days: ['mon', 'tue', 'wed', 'thu', 'fri'], start: '09:00', end: '17:00' },
    ])
  })

  it('joins an evening to the next morning, from Sunday into Monday too', () => {
    const evening = withStroke([], { from: cell(6, 22), to: cell(6, 23.5), opens: true })
    expect(evening).toEqual([{ days: ['sun'], start: '22:00', end: '24:00' }])

    const night = withStroke(evening, { from: cell(0, 0), to: cell(0, 5.5), opens: true })
    expect(night).toEqual([{ days: ['sun'], start: '22:00', end: '06:00' }])
    expect(barsOf(night)).toMatchObject([
      { day: 6, start: 22 * 60, end: 24 * 60, isCarriedOver: false },
      { day: 0, start: 0, end: 6 * 60, isCarriedOver: true },
    ])
  })

  it('takes hours away without rounding the minutes that were typed', () => {
    const typed = [{ days: ['mon'], start: '08:45', end: '17:10' }]
    expect(withStroke(typed, { from: cell(0, 12), to: cell(0, 12.5), opens: false })).toEqual([
      { days: ['mon'], start: '08:45', end: '12:00' },
      { days: ['mon'], start: '13:00', end: '17:10' },
    ])
  })

  it('redraws any week as valid periods that cover the same minutes', () => {
    const time = (last) =>
      fc.oneof(fc.constantFrom(0, last), fc.integer({ min: 0, max: last })).map(timeOfMinute)
    const period = fc.record({
      days: fc.subarray([...WEEKDAYS], { minLength: 1 }),
      start: time(1439),
      end: time(1440),
    })
    const keepsTheWeek = fc.property(fc.array(period, { maxLength: 5 }), (periods) => {
      const redrawn = periodsOf(weekMinutesOf(periods))
      expect(redrawn.every(isWhole)).toBe(true)
      expect(Buffer.compare(weekMinutesOf(redrawn), weekMinutesOf(periods))).toBe(0)
    })
    fc.assert(keepsTheWeek, { seed: 7, numRuns: 1000 })
  })

  it('reads times as people type them, and leaves the rest to be refused', () => {
    expect(['8', '830', '8.30', '2400', '8:3', 'noon'].map(tidyTime)).toEqual([
      '08:00',
      '08:30',
      '08:30',
      '24:00',
      '8:3',
      'noon',
    ])
  })
})

it('starts a new period on the days that have none, or else on Monday to Friday', () => {
  const on = (days) => [{ days, start: '09:00', end: '17:00' }]
  const working = ['mon', 'tue', 'wed', 'thu', 'fri']
  expect(daysForNext([])).toEqual(working)
  expect(daysForNext(on(working))).toEqual(['sat', 'sun'])
  expect(daysForNext(on(WEEKDAYS))).toEqual(working)
})
