import { expect, test } from 'vitest'
import { certainMeaning, meaningsOf } from './desk-reader.ts'

test('hex with a letter in it is taken as it is, whatever the reader was said to type', () => {
  expect(certainMeaning(meaningsOf('007bb26e'), 'decimal')).toEqual({ format: 'hex', keycode: '007BB26E' })
})

test('eight digits have three meanings, and none is taken until the user has chosen', () => {
  const meanings = meaningsOf('12345678')
  expect(meanings.map(({ keycode }) => keycode)).toEqual(['12345678', '00BC614E', '007BB26E'])
  expect(certainMeaning(meanings, null)).toBeUndefined()
  expect(certainMeaning(meanings, 'facility-number')?.keycode).toBe('007BB26E')
})

test('a number that can only be decimal is still asked about, and short hex is never padded', () => {
  expect(meaningsOf('4000000000')).toEqual([{ format: 'decimal', keycode: 'EE6B2800' }])
  expect(certainMeaning(meaningsOf('4000000000'), null)).toBeUndefined()
  expect(meaningsOf('7BB26E')).toEqual([])
})
