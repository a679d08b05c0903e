import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { keycodeBehindNumber, readKeycode, suggestsNotHex } from './keycode-formats.ts'

describe('keycode formats', () => {
  it.each([
    ['hex', '007bb26e'],
    ['hex', '0x007BB26E'],
    ['hex', '00:7B:B2:6E'],
    ['hex-reversed', '6EB27B00'],
    ['decimal', '0008106606'],
    ['facility-number', '123, 45678'],
    ['facility-number', '12345678'],
  ])('reads one card from %s %s', (format, text) => {
    expect(readKeycode(text, format)).toEqual({ keycode: '007BB26E' })
  })

  it.each([
    ['hex', '7BB26E', 'has 6 digits'],
    ['hex', '007BB26E1', 'has 9 digits'],
    ['hex', 'OO7BB26E', 'is not hex'],
    ['hex', '123-45678', 'looks like a facility code'],
    ['hex', '1234E-05', 'exponent'],
    ['decimal', '8,11E+06', 'exponent'],
    ['decimal', '4294967296', 'over 32 bits'],
    ['facility-number', '25600001', 'over 8 bits'],
    ['facility-number', '165536', 'over 16 bits'],
  ])('refuses %s %s', (format, text, cause) => {
    expect(readKeycode(text, format)).toEqual({ problem: expect.stringContaining(cause) })
  })

  it('doubts hex only where the column gives a reason', () => {
    expect(suggestsNotHex(['8106606', '10058000'])).toBe(true)
    expect(suggestsNotHex(['123,45678'])).toBe(true)
    expect(suggestsNotHex(['10058001', '10058002', '10058003', '10058004'])).toBe(true)
    expect(suggestsNotHex(['00012345'])).toBe(false)
    expect(suggestsNotHex(['1234567', '0A1B2C3D'])).toBe(false)
  })

  it('doubts every number that a spreadsheet could have made from a keycode', () => {
    const exponents = fc.tuple(fc.integer({ min: 1, max: 999_999 }), fc.integer({ min: 0, max: 7 }))
    fc.assert(
      fc.property(exponents, ([mantissa, exponent]) => {
        const value = mantissa * 10 ** exponent
        fc.pre(value < 1e8)
        const original = keycodeBehindNumber(String(value).padStart(8, '0'))
        expect([original?.length, Number(original)]).toEqual([8, value])
      }),
      { seed: 1 },
    )
  })
})
