import { describe, expect, it } from 'vitest'
import { isEightHexDigits, reverseBytes, tidyHex } from './keycode.ts'
import { isNumberPlate, tidyNumberPlate } from './number-plate.ts'
import { formatPhoneNumber, parsePhoneNumber } from './phone-number.ts'
import { isPin } from './pin.ts'

describe('a keycode', () => {
  it('is the same whatever its case or separators', () => {
    expect(['1ea68671', '1E A6 86 71', '1e:a6:86:71'].map(tidyHex)).toEqual(Array(3).fill('1EA68671'))
  })

  it.each(['E5DFF1', '00E5DFF10', '1.23E+57', '0000000O'])(
    'is never padded, cut or guessed from %s',
    (text) => {
      expect(isEightHexDigits(tidyHex(text))).toBe(false)
    },
  )

  it('has its bytes reversed, and not its digits', () => {
    expect(reverseBytes('1EA68671')).toBe('7186A61E')
  })
})

describe('a number plate', () => {
  it.each([
    'AB51 ABC',
    'A1 ABC',
    'Y999 YYY',
    'ABC 1A',
    'A 1',
    '1234 AB',
    'ABZ 1234',
    '101 D 101',
    'Q123 ABC',
  ])('may be %s', (text) => {
    expect(isNumberPlate(tidyNumberPlate(text))).toBe(true)
  })

  it.each(['AB5 ABC', 'A1234 BCD', 'ABCD 123', '1234567', 'ABC 12345', 'ABC 1234', ''])(
    'may not be "%s"',
    (text) => {
      expect(isNumberPlate(tidyNumberPlate(text))).toBe(false)
    },
  )

  it('is the same whatever its case or spacing', () => {
    expect(tidyNumberPlate(' ab51\u00A0abc ')).toBe('AB51ABC')
  })
})

describe('a phone number', () => {
  it.each(['07400 123456', '+44 (0)7400 123456', '0044 7400 123456'])('written %s is one number', (text) => {
    expect(parsePhoneNumber(text)).toBe('+447400123456')
  })

  it('need only be possible, not assigned', () => {
    expect(parsePhoneNumber('07700 900123')).toBe('+447700900123')
  })

  it.each(['07400', 'call 07400 123456', '07400 123456 ext. 12', ''])('is not "%s"', (text) => {
    expect(parsePhoneNumber(text)).toBeUndefined()
  })

  it('is shown without its country code only when it is British', () => {
    expect(formatPhoneNumber('+447400123456')).toBe('07400 123456')
    expect(formatPhoneNumber('+353850123456')).toMatch(/^\+353 /)
  })
})

describe('a PIN', () => {
  it('has 4 to 8 digits, and may start with 0', () => {
    expect(['0123', '12345678', '123', '123456789', '12a4'].filter(isPin)).toEqual(['0123', '12345678'])
  })
})
