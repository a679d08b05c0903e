import { describe, expect, it } from 'vitest'
import { eventQueryOf } from './event-query.ts'
import { mergeLog } from './merge-log.ts'

const eventsOf = (...ids) => ids.map((eventId) => ({ eventId }))

describe('the live log', () => {
  it('holds each event once, newest first, when a fetch repeats some', () => {
    expect(mergeLog(eventsOf(3, 1), eventsOf(5, 4, 3, 2))).toEqual(eventsOf(5, 4, 3, 2, 1))
  })

  it('drops the oldest beyond 1,000', () => {
    const full = eventsOf(...Array.from({ length: 1000 }, (_, index) => 1000 - index))
    const merged = mergeLog(full, eventsOf(1001))
    expect([merged.length, merged[0], merged.at(-1)]).toEqual([1000, { eventId: 1001 }, { eventId: 2 }])
  })
})

describe("the events page's dates", () => {
  it('cover whole local days, even one of 25 hours', () => {
    expect(eventQueryOf({ from: '2027-10-31', to: '2027-10-31' }, 'Europe/London')).toEqual({
      from: '2027-10-30T23:00:00.000Z',
      to: '2027-11-01T00:00:00.000Z',
    })
  })

  it('are left out when mistyped', () => {
    expect(eventQueryOf({ from: '31/02/2027', raised: 'true' }, 'Europe/London')).toEqual({ raised: 'true' })
  })
})
