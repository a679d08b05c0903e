import { amountOf } from '../words.ts'
import { hexOf, isEightHexDigits, reverseBytes, tidyHex } from './keycode.ts'

/** The ways in which other systems write the card that we call 007BB26E. */
export const KEYCODE_FORMATS = ['hex', 'hex-reversed', 'decimal', 'facility-number'] as const
export type KeycodeFormat = (typeof KEYCODE_FORMATS)[number]

type KeycodeReading = { keycode: string } | { problem: string }

const MAX_FACILITY = 0xff
const MAX_NUMBER = 0xffff
const MAX_KEYCODE = 0xffff_ffff
const NUMBER_DIGITS = 5

/** 7.39E+09. Without its point and its sign, 1234E567 is good hex. */
const EXPONENT = /^\d+([.,]\d+e[+-]?|e[+-])\d+$/i
const FACILITY_AND_NUMBER = /^(\d{1,3})(?: ?[,:/-] ?| )(\d{1,6})$/
/** A hex keycode has only digits once in 43, so this many in a row are no accident. */
const ENOUGH_TO_DOUBT_HEX = 4

function readHex(text: string): KeycodeReading {
  if (FACILITY_AND_NUMBER.test(text)) {
    return { problem: 'looks like a facility code and card number, but keycodes are being read as hex' }
  }
  const keycode = tidyHex(text.replace(/^0x/i, ''))
  if (isEightHexDigits(keycode)) return { keycode }
  if (/[^0-9A-F]/.test(keycode)) return { problem: 'is not hex: only 0 to 9 and A to F are allowed' }
  const hint = keycode.length < 8 ? '. A spreadsheet may have dropped a 0 from the front' : ''
  return { problem: `has ${amountOf(keycode.length, 'digit')}, and needs 8${hint}` }
}

function readDecimal(text: string): KeycodeReading {
  if (!/^\d+$/.test(text)) return { problem: 'is not a whole decimal number' }
  return Number(text) > MAX_KEYCODE ? { problem: 'is over 32 bits' } : { keycode: hexOf(Number(text)) }
}

function readFacilityAndNumber(text: string): KeycodeReading {
  const joined = /^\d+$/.test(text) ? [text.slice(0, -NUMBER_DIGITS), text.slice(-NUMBER_DIGITS)] : undefined
  const [facility, number] = (joined ?? FACILITY_AND_NUMBER.exec(text)?.slice(1))?.map(Number) ?? []
  if (facility === undefined || number === undefined) {
    return { problem: 'is not a facility code and card number, such as 123,45678 or 12345678' }
  }
  if (facility > MAX_FACILITY) return { problem: `has facility code ${facility}, which is over 8 bits (255)` }
  if (number > MAX_NUMBER) return { problem: `has card number ${number}, which is over 16 bits (65535)` }
  return { keycode: hexOf(facility * (MAX_NUMBER + 1) + number) }
}

/** Never pads or cuts: what does not fit the format is refused, with the cause. */
export function readKeycode(text: string, format: KeycodeFormat): KeycodeReading {
  if (EXPONENT.test(text)) {
    return {
      problem:
        "is a spreadsheet's exponent, and its digits are lost. Format the column as text and type it again",
    }
  }
  if (format === 'decimal') return readDecimal(text)
  if (format === 'facility-number') return readFacilityAndNumber(text)
  const reading = readHex(text)
  return format === 'hex-reversed' && 'keycode' in reading
    ? { keycode: reverseBytes(reading.keycode) }
    : reading
}

/** Whether a column of keycodes gives reason to think that they are not hex. */
export function suggestsNotHex(texts: readonly string[]): boolean {
  const numeric = texts.filter((text) => /^\d+$/.test(text) || FACILITY_AND_NUMBER.test(text))
  const hasHexLetters = (text: string): boolean =>
    /[a-f]/i.test(text) && 'keycode' in readKeycode(text, 'hex')
  if (numeric.length === 0 || texts.some(hasHexLetters)) return false
  if (numeric.some((text) => !/^\d{8}$/.test(text))) return true
  return numeric.length >= ENOUGH_TO_DOUBT_HEX && !numeric.some((text) => text.startsWith('0'))
}

/**
 * A spreadsheet turns 1234E004 into 12340000. This is such a keycode, if any could have become these
 * digits: they end in two zeros, or they are fewer than eight and the cell's format has padded them.
 */
export function keycodeBehindNumber(digits: string): string | undefined {
  const [, mantissa, zeros = ''] = /^0*([1-9]\d{0,5}?)(0*)$/.exec(digits) ?? []
  if (!mantissa) return undefined
  return `${mantissa}E${String(zeros.length).padStart(7 - mantissa.length, '0')}`
}
