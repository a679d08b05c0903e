import { expect, test } from 'vitest'
import { WallClock } from '../time/wall-clock.ts'
import { clearedUpTo } from './presence.ts'

test.each([
  ['in summer', '03:00', '2027-06-30T02:00:00Z', '2027-06-30T02:00:00Z'],
  ['a moment before it', '03:00', '2027-06-30T01:59:59Z', '2027-06-29T02:00:00Z'],
  ['in the hour that repeats', '01:30', '2027-10-31T01:10:00Z', '2027-10-31T00:30:00Z'],
  ['when its hour is skipped', '01:30', '2027-03-28T02:00:00Z', '2027-03-28T01:30:00Z'],
])("the last reset is found on the site's clock %s", (_, resetTime, now, wanted) => {
  const clock = new WallClock('Europe/London')
  expect(clearedUpTo({ resetTime, forgivenAt: null }, Date.parse(now), clock)).toBe(Date.parse(wanted))
})
