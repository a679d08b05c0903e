import { hexOf, reverseBytes } from '../identifiers/keycode.ts'
import type { ByteOrder, ReaderFormat } from './wiring.ts'

export const MISREADS = ['length', 'parity'] as const
type Misread = (typeof MISREADS)[number]

export const MISREAD_LABELS: Record<Misread, string> = {
  length: "The number of bits does not fit the reader's format",
  parity: 'The parity check failed',
}

const LAYOUTS: Record<ReaderFormat, { dataBits: number; hasParity: boolean }> = {
  '32-bit': { dataBits: 32, hasParity: false },
  'wiegand-26': { dataBits: 24, hasParity: true },
  'wiegand-34': { dataBits: 32, hasParity: true },
}

const parityOf = (bits: string): number => bits.replaceAll('0', '').length % 2

/** Even parity over the first half of the data goes before it, and odd parity over the second half after. */
function withParity(data: string): string {
  const half = data.length / 2
  return `${parityOf(data.slice(0, half))}${data}${1 - parityOf(data.slice(half))}`
}

/** The keycode in the bits that a reader sent, first bit first. */
export function decodeCard(
  bits: string,
  { format, byteOrder }: { format: ReaderFormat; byteOrder: ByteOrder },
): { keycode: string } | { misread: Misread } {
  const { dataBits, hasParity } = LAYOUTS[format]
  const data = hasParity ? bits.slice(1, -1) : bits
  if (data.length !== dataBits) return { misread: 'length' }
  if (hasParity && withParity(data) !== bits) return { misread: 'parity' }

  const keycode = hexOf(Number.parseInt(data, 2))
  return { keycode: byteOrder === 'reversed' ? reverseBytes(keycode) : keycode }
}

/** What a reader sends for a card's 8 hex digits. Wiegand 26 has room for only the last six. */
export function encodeCard(card: string, format: ReaderFormat): string {
  const { dataBits, hasParity } = LAYOUTS[format]
  const data = Number.parseInt(card, 16).toString(2).padStart(32, '0').slice(-dataBits)
  return hasParity ? withParity(data) : data
}
