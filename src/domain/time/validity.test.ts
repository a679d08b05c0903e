import { describe, expect, it } from 'vitest'
import { describeValidity, endsAfterItStarts, isLocalDate } from './validity.ts'

describe('validity dates', () => {
  it.each(['2027-06-30', '2027-06-30T17:00', '2028-02-29'])('include %s', (text) => {
    expect(isLocalDate(text)).toBe(true)
  })

  it.each([
    '2027-02-29',
    '2027-06-31',
    '2027-13-01',
    '2027-06-30T24:00',
    '2027-06-30T17:00Z',
    '2027-6-30',
    '30/06/2027',
    '0027-06-30',
    '',
  ])('do not include "%s"', (text) => {
    expect(isLocalDate(text)).toBe(false)
  })

  it.each([
    ['2027-06-30', '2027-06-30', true],
    ['2027-06-30T23:59', '2027-06-30', true],
    ['2027-06-30T17:00', '2027-06-30T17:00', false],
    ['2027-07-01', '2027-06-30', false],
    [null, '1999-01-01', true],
    ['2999-01-01', null, true],
  ])('from %s to %s leave some time: %s', (validFrom, validTo, expected) => {
    expect(endsAfterItStarts({ validFrom, validTo })).toBe(expected)
  })

  it('are written day first, and a blank end is no end', () => {
    expect(describeValidity({ validFrom: '2027-04-03', validTo: '2027-06-30T17:00' })).toBe(
      '03/04/2027 to 30/06/2027 17:00',
    )
    expect(describeValidity({ validFrom: null, validTo: null })).toBe('No end date')
  })
})
