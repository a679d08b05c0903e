import fc from 'fast-check'
import { expect, it } from 'vitest'
import { CardTable } from './card-table.ts'

const number = fc.oneof(fc.integer({ min: 1, max: 40 }), fc.constantFrom(2 ** 31 - 1, 2 ** 31, 2 ** 32 - 2))
const card = fc.record({ to: fc.nat(3), pin: fc.constantFrom(0, 1234, 999_999) }, { noNullPrototype: true })

it('holds what a Map would, through any run of changes', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(number, fc.option(card, { freq: 3 })), { size: 'large' }), (changes) => {
      const table = new CardTable(({ to }) => String(to))
      const map = new Map()
      for (const [key, value] of changes) {
        for (const held of [table, map]) {
          if (value) held.set(key, value)
          else held.delete(key)
        }
        expect([table.get(key), table.has(key), table.size]).toEqual([map.get(key), map.has(key), map.size])
      }
      expect(new Map(table)).toEqual(map)
    }),
    { seed: 1, numRuns: 40 },
  )
})
