import { hexOf } from '../identifiers/keycode.ts'
import { DEVICE_TYPES, type DeviceType } from './device-types.ts'

export const udnNumber = (udn: string): number => Number.parseInt(udn, 16)

/** The one that is all zeros after its prefix is never given out, as a blank chip reads the same. */
export function rangeOf(type: DeviceType): { first: string; last: string } {
  const { prefix } = DEVICE_TYPES[type]
  return { first: `${prefix.padEnd(7, '0')}1`, last: prefix.padEnd(8, 'F') }
}

interface Run {
  firstUdn: string
  lastUdn: string
  /** Those between them that were taken. */
  skipped: string[]
}

/** So many free UDNs, counting up from a number. `taken` is in order, and has none below that number. */
export function runFrom(from: number, quantity: number, taken: readonly string[]): Run {
  let first = from
  let last = from + quantity - 1
  const skipped: string[] = []
  for (const udn of taken) {
    if (udnNumber(udn) > last) break
    if (udnNumber(udn) === first) first++
    else skipped.push(udn)
    last++
  }
  return { firstUdn: hexOf(first), lastUdn: hexOf(last), skipped }
}
