import { describe, expect, it } from 'vitest'
import { isTimeZone, localDateTimeAt } from './time-zones.ts'
import { instantOf } from './wall-clock.ts'

describe("a site's time zone", () => {
  it('is a named place, never a bare offset', () => {
    expect(['Europe/London', 'Asia/Kathmandu', 'UTC'].filter(isTimeZone)).toHaveLength(3)
    expect(['+01:00', 'Europe/Leeds', ''].filter(isTimeZone)).toEqual([])
  })

  it('shows midnight as 00:00 of the next day in summer', () => {
    expect(localDateTimeAt('2027-06-30T23:00Z', 'Europe/London')).toBe('2027-07-01T00:00')
  })

  it('takes the first of a time that happens twice', () => {
    expect(instantOf('2027-10-31T01:30', 'Europe/London')).toBe('2027-10-31T00:30:00.000Z')
  })
})
