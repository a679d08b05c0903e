import { hash } from 'node:crypto'

export const EMPTY_CHECKSUM = '0'

/**
 * Adds a text to the checksum of a set of texts, or takes it out if it is in. The checksum is the
 * exclusive or of their digests, so a change costs the same however large the set is.
 */
export function toggleInChecksum(checksum: string, text: string | null | undefined): string {
  if (!text) return checksum
  const digest = BigInt(`0x${hash('sha256', text).slice(0, 16)}`)
  return (BigInt(`0x${checksum}`) ^ digest).toString(16)
}
