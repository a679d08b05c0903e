import type { Direction } from '../access/rules.ts'
import type { ReaderRules, Wiring } from '../hardware/wiring.ts'
import { hexOf, reverseBytes } from '../identifiers/keycode.ts'

/** How the cards at one side of a door are read. It has an id where the reader is on record. */
type Reading = Pick<ReaderRules, 'format' | 'byteOrder'> & { readerId?: string }

const PER_FACILITY = 100_000
const LAST_WIEGAND_26 = 0xff_ffff
/** A board uses these to mark empty and deleted places. */
const NOT_CARDS = new Set([0, 0x00ff_ffff, 0xffff_ffff])

export function readingAt({ readers, settings }: Wiring, doorId: string, direction: Direction): Reading {
  const reader = readers.find((it) => it.doorId === doorId && it.direction === direction)
  return reader ?? { format: settings.defaultFormat, byteOrder: settings.defaultByteOrder }
}

/** Nothing, if no card that this reader can read has the keycode, or a board would not take its number. */
export function cardNumberOf(keycode: string, { format, byteOrder }: Reading): number | undefined {
  const sent = Number.parseInt(byteOrder === 'reversed' ? reverseBytes(keycode) : keycode, 16)
  if (format === 'wiegand-26' && sent > LAST_WIEGAND_26) return undefined
  const number = format === 'wiegand-26' ? (sent >>> 16) * PER_FACILITY + (sent & 0xffff) : sent
  return NOT_CARDS.has(number) ? undefined : number
}

/** Nothing, if a reader of this format cannot have sent it. */
export function keycodeOf(number: number, { format, byteOrder }: Reading): string | undefined {
  const [facility, within] = [Math.floor(number / PER_FACILITY), number % PER_FACILITY]
  if (format === 'wiegand-26' && (facility > 0xff || within > 0xffff)) return undefined
  const sent = format === 'wiegand-26' ? (facility << 16) + within : number
  const keycode = hexOf(sent)
  return byteOrder === 'reversed' ? reverseBytes(keycode) : keycode
}
