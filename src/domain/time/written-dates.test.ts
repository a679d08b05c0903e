import { describe, expect, it } from 'vitest'
import { orderShownBy, readWrittenDate } from './written-dates.ts'

const read = (text) => readWrittenDate(text, 'day-first', 'Europe/London')

describe('written dates', () => {
  it.each([
    '03/04/2027',
    '3/4/27',
    '03.04.2027',
    '3–4–2027',
    '2027-04-03',
    '2027/4/3',
    '20270403',
    '3-Apr-27',
    '3rd April 2027',
    'Sat, 3 Apr 2027',
    'April 3, 2027',
    '03APR2027',
    '03/04/2027 00:00',
    '2027-04-03 23:59:59',
    '2027-04-03T00:00:00.000Z',
    '3/4/2027 12:00 AM',
  ])('reads %s as the whole of 3 April', (text) => {
    expect(read(text)).toEqual({ date: '2027-04-03' })
  })

  it.each(['03/04/2027 17:00', '3 Apr 2027, 5:00 pm', '2027-04-03T16:00:00Z', '2027-04-03T18:00+02:00'])(
    "puts %s at 17:00 on the site's clock",
    (text) => {
      expect(read(text)).toEqual({ date: '2027-04-03T17:00' })
    },
  )

  it.each([
    ['29/02/2027', 'no such date'],
    ['01/13/2027', 'no such date'],
    ['3 Foo 2027', 'no such date'],
    ['03/04/2027 25:00', 'no such time'],
    ['31/12/9999', 'Leave it blank'],
    ['April 2027', 'not a date'],
    ['03/04', 'not a date'],
  ])('refuses %s', (text, cause) => {
    expect(read(text)).toEqual({ problem: expect.stringContaining(cause) })
  })

  it('takes only a date that can be read one way as proof of the order', () => {
    const texts = ['13/01/2027', '01/13/2027 9:00', '03/04/2027', '04/04/2027', '2027-01-13', '45/01/2027']
    expect(texts.map(orderShownBy)).toEqual([
      'day-first',
      'month-first',
      'either',
      undefined,
      undefined,
      undefined,
    ])
  })
})
