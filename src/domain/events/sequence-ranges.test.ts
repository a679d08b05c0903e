import fc from 'fast-check'
import { expect, test } from 'vitest'
import { addSequence, gapsIn, type SequenceRange } from './sequence-ranges.ts'

const numbersIn = (ranges: SequenceRange[]) =>
  ranges.flatMap(([from, to]) => Array.from({ length: to - from + 1 }, (_, index) => from + index))

test('in any order and with any repeats, each number is new once, and the gaps are what lies between', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 25 }), { minLength: 1, maxLength: 60 }), (sequences) => {
      const ranges: SequenceRange[] = []
      const fresh = sequences.filter((sequence) => addSequence(ranges, sequence))
      expect(fresh).toEqual([...new Set(sequences)])

      const whole = numbersIn([[Math.min(...sequences), Math.max(...sequences)]])
      expect(numbersIn(ranges)).toEqual(whole.filter((it) => sequences.includes(it)))
      expect(numbersIn(gapsIn(ranges))).toEqual(whole.filter((it) => !sequences.includes(it)))
      expect(gapsIn(ranges).filter(([from, to]) => from > to)).toEqual([])
    }),
    { seed: 1 },
  )
})
