import { expect, it } from 'vitest'
import { describeWindow, faultOfWindow, withTimes } from './window.ts'

const tooLong = (latest) => `An invitation can last at most 7 days, so this one must end by ${latest}`

it.each([
  ['2027-01-05T08:00', '2027-01-12T08:00', undefined],
  ['2027-01-05T08:00', '2027-01-12T08:01', tooLong('12/01/2027 08:00')],
  ['2027-01-05', '2027-01-11', undefined],
  ['2027-01-05', '2027-01-12', tooLong('11/01/2027')],
  ['2027-01-05', '2027-01-05', undefined],
  ['2027-01-05T08:00', '2027-01-05T08:00', 'It must end after it starts'],
])('judges a window from %s to %s', (validFrom, validTo, fault) => {
  expect(faultOfWindow({ validFrom, validTo })).toBe(fault)
})

it('names the second day only where there is one, and says in words that a day is whole', () => {
  const morning = { validFrom: '2027-01-05T08:00', validTo: '2027-01-05T12:00' }
  expect(describeWindow(morning)).toBe('Tuesday 05/01/2027 08:00 to 12:00')
  expect(describeWindow(withTimes({ validFrom: '2027-01-05', validTo: '2027-01-06' }))).toBe(
    'Tuesday 05/01/2027 00:00 to the end of Wednesday 06/01/2027',
  )
  expect(describeWindow({ ...morning, validTo: '2027-01-06T00:00' })).toBe(
    'Tuesday 05/01/2027 08:00 to the end of that day',
  )
})
