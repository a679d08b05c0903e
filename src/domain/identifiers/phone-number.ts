import { parsePhoneNumberFromString } from 'libphonenumber-js/min'

/**
 * The number in E.164 form, read as British unless it has a country code. It need only be possible:
 * the strict check refuses numbers in ranges that are not assigned yet.
 */
export function parsePhoneNumber(text: string): string | undefined {
  const parsed = parsePhoneNumberFromString(text, { defaultCountry: 'GB', extract: false })
  return parsed?.isPossible() && !parsed.ext ? parsed.number : undefined
}

export function formatPhoneNumber(e164: string): string {
  const parsed = parsePhoneNumberFromString(e164)
  if (!parsed) return e164
  return parsed.countryCallingCode === '44' ? parsed.formatNational() : parsed.formatInternational()
}

/** The digits that a stored number would begin with, for text that could be the whole or the start of one. */
export function startOfPhoneNumber(text: string): string | undefined {
  if (!/^[\d\s()+.-]+$/.test(text)) return undefined
  const digits = text.replace('(0)', '').replace(/\D/g, '')
  // Fewer digits than an area code's would find every number there is.
  return digits.length < 4 ? undefined : digits.replace(/^(00|0)/, (prefix) => (prefix === '0' ? '44' : ''))
}
