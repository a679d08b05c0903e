import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { mondayOf } from '../time/days.ts'
import { MARGIN_MS, pairReads } from './pair-reads.ts'
import { decimalHours, instantsShowing } from './timesheet.ts'

const MINUTE = 60_000
const LATER = { longestHours: 16, nowMs: Date.parse('2030-01-01') }

/** From lines such as "in 01 09:00", in March 2027, with a zone's name after them if there are several. */
function shiftsOf(lines, terms = LATER) {
  const reads = lines.map((line) => {
    const [direction, day, time, zoneId = 'A'] = line.split(' ')
    return { zoneId, direction, atMs: Date.parse(`2027-03-${day}T${time}Z`) }
  })
  return pairReads(reads, terms).map(({ state, minutes }) => [state, minutes])
}

describe('pairing', () => {
  test.each([
    [
      'a day with a break',
      ['in 01 09:00', 'out 01 12:30', 'in 01 13:00', 'out 01 17:15'],
      [
        ['complete', 210],
        ['complete', 255],
      ],
    ],
    [
      'a forgotten read out',
      ['in 01 09:00', 'in 02 09:00', 'out 02 17:00'],
      [
        ['no-out', 0],
        ['complete', 480],
      ],
    ],
    [
      'a forgotten read in',
      ['in 01 09:00', 'out 01 17:00', 'out 02 17:00'],
      [
        ['complete', 480],
        ['no-in', 0],
      ],
    ],
    ['doubled taps', ['in 01 09:00', 'in 01 09:02', 'out 01 17:00', 'out 01 17:00:04'], [['complete', 480]]],
    [
      'a second read in that is no doubled tap',
      ['in 01 09:00', 'in 01 09:02:01', 'out 01 17:00'],
      [
        ['no-out', 0],
        ['complete', 478],
      ],
    ],
    ['the longest shift', ['in 01 06:00', 'out 01 22:00:59'], [['complete', 960]]],
    ['one minute more', ['in 01 06:00', 'out 01 22:01'], [['too-long', 0]]],
    [
      'reads that are days apart',
      ['in 01 09:00', 'out 04 17:00'],
      [
        ['no-out', 0],
        ['no-in', 0],
      ],
    ],
    [
      'a zone inside another',
      ['in 01 09:00', 'in 01 10:00 B', 'out 01 11:00 B', 'out 01 17:00'],
      [
        ['complete', 480],
        ['complete', 0],
      ],
    ],
    [
      'in to one zone and out of another',
      ['in 01 09:00', 'out 01 17:00 B'],
      [
        ['no-out', 0],
        ['no-in', 0],
      ],
    ],
  ])('takes %s', (_, lines, expected) => {
    expect(shiftsOf(lines)).toEqual(expected)
  })

  test('has someone still in until the longest shift has passed', () => {
    const at = (now) => shiftsOf(['in 01 09:00'], { longestHours: 16, nowMs: Date.parse(now) })
    expect(at('2027-03-02T01:00Z')).toEqual([['still-in', 0]])
    expect(at('2027-03-02T01:01Z')).toEqual([['no-out', 0]])
  })
})

describe('any reads', () => {
  const gaps = fc.oneof(...[3, 600, 3200].map((max) => fc.integer({ min: 1, max })))
  const step = fc.record({
    gap: gaps,
    direction: fc.constantFrom('in', 'out'),
    zoneId: fc.constantFrom('A', 'A', 'B'),
  })
  const histories = fc.array(step, { maxLength: 60, size: 'max' }).map((steps) => {
    let atMs = 0
    return steps.map(({ gap, ...read }) => {
      atMs += gap * MINUTE
      return { ...read, atMs }
    })
  })
  const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 8, numRuns: 300 })

  test('count each minute once, and only between a read in and the next read out', () => {
    holds(histories, (reads) => {
      const shifts = pairReads(reads, LATER)
      const worked = new Set()
      for (const shift of shifts.filter((it) => it.state === 'complete')) {
        const between = reads.filter(
          (it) => it.zoneId === shift.zoneId && it.atMs > shift.in.atMs && it.atMs <= shift.out.atMs,
        )
        expect(between.filter((it) => it.direction === 'out')).toEqual([shift.out])
        for (let ms = shift.in.atMs; ms < shift.out.atMs; ms += MINUTE) worked.add(ms)
      }
      expect(shifts.reduce((sum, it) => sum + it.minutes, 0)).toBe(worked.size)
    })
  })

  test('are each used once, or else are a doubled tap', () => {
    holds(histories, (reads) => {
      const used = pairReads(reads, LATER).flatMap((it) => [it.in, it.out].filter(Boolean))
      expect(new Set(used).size).toBe(used.length)
      for (const read of reads.filter((it) => !used.includes(it))) {
        const last = reads.findLast((it) => it.zoneId === read.zoneId && it.atMs < read.atMs)
        expect(last.direction).toBe(read.direction)
        expect(read.atMs - last.atMs).toBeLessThanOrEqual(2 * MINUTE)
      }
    })
  })

  test('give the same shifts in any order, and wherever the periods are cut', () => {
    holds(histories, fc.nat(30_000), fc.integer({ min: 1, max: 48 }), (reads, cutMinute, longestHours) => {
      const terms = { ...LATER, longestHours }
      const within = (from, to) =>
        pairReads(
          reads.filter(({ atMs }) => atMs >= from - MARGIN_MS && atMs <= to + MARGIN_MS).toReversed(),
          terms,
        ).filter(({ atMs }) => atMs >= from && atMs < to)
      const cut = cutMinute * MINUTE
      expect([...within(0, cut), ...within(cut, Infinity)]).toEqual(pairReads(reads, terms))
    })
  })
})

test('a timesheet has decimal hours, weeks from Monday, and times that the clocks showed', () => {
  expect([465, 20, 1].map(decimalHours)).toEqual([7.75, 0.33, 0.02])
  expect(['2027-10-31', '2027-11-01'].map(mondayOf)).toEqual(['2027-10-25', '2027-11-01'])
  expect(instantsShowing('2027-03-28T01:30', 'Europe/London')).toEqual([])
  expect(instantsShowing('2027-10-31T01:30', 'Europe/London')).toEqual([
    '2027-10-31T00:30:00.000Z',
    '2027-10-31T01:30:00.000Z',
  ])
})
