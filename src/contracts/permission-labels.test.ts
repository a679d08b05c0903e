import { expect, it } from 'vitest'
import { describePermission, readingFor, summarise, withReading } from './permission-labels.ts'
import { everyVerb, PERMISSIONS } from './permissions.ts'

it('describes each permission in words of its own', () => {
  expect(new Set(PERMISSIONS.map(describePermission)).size).toBe(PERMISSIONS.length)
})

it('sums permissions up by what they have in common, the widest first', () => {
  expect(summarise(['DOOR_UNLOCK', 'DOOR_READ', 'AREA_READ', ...everyVerb('FOB', 'PERSON')])).toEqual([
    'see, add, change and delete people and fobs',
    'see sites and doors',
    'unlock doors',
  ])
})

it('adds the reading that is needed and not yet given, in one step', () => {
  expect(withReading(['DOOR_ADD'], ['AREA_READ'])).toEqual(['CONTROLLER_READ', 'DOOR_READ', 'DOOR_ADD'])
  expect(PERMISSIONS.flatMap(readingFor).flatMap(readingFor)).toEqual([])
})
