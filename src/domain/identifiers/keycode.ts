const EIGHT_HEX_DIGITS = /^[0-9A-F]{8}$/

/** Drops the spaces, colons and hyphens that people put between bytes. It never pads or cuts. */
export function tidyHex(text: string): string {
  return text.replace(/[\s:-]/g, '').toUpperCase()
}

/** Keycodes and UDNs are both exactly eight upper-case hex digits. */
export function isEightHexDigits(text: string): boolean {
  return EIGHT_HEX_DIGITS.test(text)
}

/** The keycode or UDN that a 32-bit number is. */
export function hexOf(value: number): string {
  return value.toString(16).toUpperCase().padStart(8, '0')
}

/** Readers disagree on byte order: one reads 1EA68671 where another reads 7186A61E. */
export function reverseBytes(keycode: string): string {
  return keycode.slice(6, 8) + keycode.slice(4, 6) + keycode.slice(2, 4) + keycode.slice(0, 2)
}
