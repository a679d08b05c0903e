import * as z from 'zod'

const limit = z.coerce
  .number('must be a whole number')
  .int('must be a whole number')
  .min(1, 'must be 1 or more')

export const smsVariables = {
  LINTEL_TWILIO_ACCOUNT_SID: z
    .string()
    .regex(/^AC[0-9a-f]{32}$/i, 'must be AC and 32 hex digits')
    .optional(),
  LINTEL_TWILIO_AUTH_TOKEN: z.string().optional(),
  LINTEL_TWILIO_FROM: z
    .string()
    .regex(
      /^(\+\d{5,15}|MG[0-9a-f]{32}|[a-z0-9 ]{1,11})$/i,
      "must be a number such as +447700900123, a name of up to 11 letters, or a messaging service's SID",
    )
    .optional(),
  LINTEL_TWILIO_URL: z.url({ protocol: /^https?$/, error: 'must be an http or https URL' }).optional(),
  LINTEL_SMS_COUNTRIES: z
    .string()
    .regex(/^ *\+?\d{1,6}( *, *\+?\d{1,6})* *$/, 'must list dialling codes, such as 44,353')
    .default('44'),
  LINTEL_SMS_DAILY_PER_NUMBER: limit.default(30),
  LINTEL_SMS_DAILY_PER_CLIENT: limit.default(500),
  LINTEL_SMS_DAILY_TOTAL: limit.default(5000),
}
type Variables = z.output<z.ZodObject<typeof smsVariables>>

export interface SmsSettings {
  accountSid: string
  authToken: string
  from: string
  /** Where it is not Twilio's own. */
  apiUrl: string | undefined
  /** As `+44`. Texts go only to numbers that start with one of these. */
  diallingCodes: string[]
  daily: { perNumber: number; perClient: number; total: number }
}

const NEEDED = ['LINTEL_TWILIO_ACCOUNT_SID', 'LINTEL_TWILIO_AUTH_TOKEN', 'LINTEL_TWILIO_FROM']

/** The variables that are missing, given those that are set. */
export function missingForSms(given: Record<string, unknown>): string[] {
  const missing = NEEDED.filter((name) => !given[name])
  return missing.length === NEEDED.length ? [] : missing.map((name) => `${name} is needed to send texts`)
}

export function smsSettingsFrom(variables: Variables): SmsSettings | undefined {
  const { LINTEL_TWILIO_ACCOUNT_SID: accountSid, LINTEL_TWILIO_AUTH_TOKEN: authToken } = variables
  if (!accountSid || !authToken || !variables.LINTEL_TWILIO_FROM) return undefined
  return {
    accountSid,
    authToken,
    from: variables.LINTEL_TWILIO_FROM,
    apiUrl: variables.LINTEL_TWILIO_URL,
    diallingCodes: variables.LINTEL_SMS_COUNTRIES.split(',').map((code) => `+${code.replace(/\D/g, '')}`),
    daily: {
      perNumber: variables.LINTEL_SMS_DAILY_PER_NUMBER,
      perClient: variables.LINTEL_SMS_DAILY_PER_CLIENT,
      total: variables.LINTEL_SMS_DAILY_TOTAL,
    },
  }
}

/** Why no text may go to a number in E.164 form, if that is so. Texts to far-off premium numbers are a common fraud. */
export function whyNotTextable({ diallingCodes }: SmsSettings, number: string): string | undefined {
  if (diallingCodes.some((code) => number.startsWith(code))) return undefined
  const codes = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(diallingCodes)
  return `Texts can be sent only to numbers that start with ${codes}`
}
