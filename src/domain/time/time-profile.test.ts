import { describe, expect, it } from 'vitest'
import { describePeriods, isApexCompatible, runsOvernight, WEEKDAYS, weekMinutesOf } from './time-profile.ts'

const period = (days, start = '09:00', end = '17:00') => ({ days: days.split(' '), start, end })
const minutesIn = (...periods) => weekMinutesOf(periods).reduce((sum, flag) => sum + flag, 0)

describe('a time profile', () => {
  it('runs overnight when its end is not after its start', () => {
    expect(runsOvernight({ start: '22:00', end: '06:00' })).toBe(true)
    expect(runsOvernight({ start: '09:00', end: '09:00' })).toBe(true)
    expect(runsOvernight({ start: '22:00', end: '24:00' })).toBe(false)
  })

  it('covers a whole day with an end of 24:00, or one equal to its start', () => {
    expect(minutesIn(period('mon', '00:00', '24:00'))).toBe(1440)
    expect(minutesIn(period('sun', '09:00', '09:00'))).toBe(1440)
    expect(minutesIn(period(WEEKDAYS.join(' '), '00:00', '00:00'))).toBe(7 * 1440)
  })

  it('counts once the hours that two periods share', () => {
    expect(minutesIn(period('mon', '09:00', '12:00'), period('mon', '11:00', '13:00'))).toBe(240)
  })

  it.each([
    [[period('mon tue wed thu fri')], true],
    [[period('sun')], true],
    [[period('sun sat')], true],
    [[period('mon wed')], false],
    [[period('sun mon')], false],
    [[period('mon'), period('tue')], false],
    [[], false],
  ])('is APEX-compatible only with one period on consecutive days: %j', (periods, expected) => {
    expect(isApexCompatible(periods)).toBe(expected)
  })

  it('is described as people would say it', () => {
    expect(describePeriods([period('mon tue wed thu fri', '22:00', '06:00'), period('sun sat')])).toBe(
      'Mon to Fri, 22:00 to 06:00 next day; Sat, Sun, 09:00 to 17:00',
    )
    expect(describePeriods([period(WEEKDAYS.join(' '))])).toBe('Every day, 09:00 to 17:00')
  })
})
