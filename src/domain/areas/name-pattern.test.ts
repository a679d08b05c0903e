import { expect, it } from 'vitest'
import { readNamePattern } from './name-pattern.ts'

it.each([
  ['Flat 11', 'Flat 15', '13', 'Flat 11|Flat 12|Flat 14|Flat 15'],
  ['Flat 1', 'flat 9', '2 to 4, 6–8', 'Flat 1|Flat 5|Flat 9'],
  ['Flat 1', '3', '', 'Flat 1|Flat 2|Flat 3'],
  ['G08', 'G10', '', 'G08|G09|G10'],
  ['2.1 North', '2.3 North', null, '2.1 North|2.2 North|2.3 North'],
  ['Bay H', 'Bay J', 'i', 'Bay H|Bay J'],
  ['Flat 1a', 'Flat 1c', '', 'Flat 1a|Flat 1b|Flat 1c'],
])('counts from %s to %s, skipping %s', (first, last, skip, names) => {
  expect(readNamePattern({ first, last, skip })).toEqual({ names: names.split('|') })
})

it.each([
  ['Flat 1', 'Room 4', '', 'last'],
  ['Flat 1', 'Flat 1', '', 'last'],
  ['Flat 9', 'Flat 1', '', 'last'],
  ['Flat 1', 'Flat 501', '', 'last'],
  ['Flat 1', 'Flat 4', 'thirteen', 'skip'],
  ['Flat 1', 'Flat 4', '1-4', 'skip'],
])('refuses %s to %s, skipping "%s"', (first, last, skip, property) => {
  expect(readNamePattern({ first, last, skip })).toMatchObject({ property })
})
