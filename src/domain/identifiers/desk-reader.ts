import { type KeycodeFormat, readKeycode } from './keycode-formats.ts'

export interface Meaning {
  format: KeycodeFormat
  keycode: string
}

const FORMATS = ['hex', 'decimal', 'facility-number'] as const

/** Each keycode that a desk reader could have meant by what it typed. */
export function meaningsOf(typed: string): Meaning[] {
  const meanings: Meaning[] = []
  for (const format of FORMATS) {
    const reading = readKeycode(typed.trim(), format)
    if ('keycode' in reading) meanings.push({ format, keycode: reading.keycode })
  }
  return meanings
}

/**
 * The meaning to take without asking: text that can only be hex, or the format that the user has already said
 * their reader types. Digits alone are never guessed at.
 */
export function certainMeaning(
  meanings: readonly Meaning[],
  known: KeycodeFormat | null,
): Meaning | undefined {
  const [first] = meanings
  if (meanings.length === 1 && first?.format === 'hex') return first
  return meanings.find(({ format }) => format === known)
}
