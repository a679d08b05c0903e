import * as z from 'zod'
import { PASSWORD_STRENGTHS, SECOND_FACTORS, TWO_FACTOR_TYPES } from '#domain/accounts/sign-in.ts'
import { newPassword, password } from './authentication.ts'
import { endpoint, noInput, noOutput } from './core/endpoint.ts'
import { clearable, email, id, instant, name, version } from './core/fields.ts'
import { phoneNumber } from './people.ts'

export const RESET_HOURS = 4
export const ONE_TIME_PIN_MINUTES = 10
export const PASSWORDS_MUST_MATCH = 'Passwords must match'

const isObvious = (digits: string): boolean =>
  /^(\d{1,2})\1+\d?$/.test(digits) || '01234567890 09876543210'.includes(digits)

const chosenPin = z
  .string()
  .trim()
  .regex(/^\d{6,12}$/, 'PIN must be 6 to 12 digits')
  .refine((digits) => !isObvious(digits), 'PIN is too easy to guess. Choose another')

const account = z.object({
  userId: id,
  username: z.string(),
  firstName: z.string().nullable(),
  surname: z.string().nullable(),
  displayName: z.string(),
  email: z.string().nullable(),
  smsNumber: z.string().nullable(),
  /** The user's own, whichever they are browsing. */
  client: z.object({
    clientId: id,
    name: z.string(),
    twoFactorRequired: z.boolean(),
    requiredPasswordStrength: z.enum(PASSWORD_STRENGTHS),
  }),
  twoFactorType: z.enum(TWO_FACTOR_TYPES),
  /** Null without an authenticator app. */
  recoveryCodesLeft: z.int().nullable(),
  groups: z.array(z.string()),
  /** Null for every site. */
  sites: z.array(z.string()).nullable(),
  version: z.int(),
})
export type Account = z.infer<typeof account>

const ownSession = z.object({
  sessionId: id,
  browser: z.string(),
  address: z.string().nullable(),
  createdAt: instant,
  lastActiveAt: instant,
  isCurrent: z.boolean(),
})
export type OwnSession = z.infer<typeof ownSession>

const pendingFactor = z.object({
  /** Send it back with the proof. It is good for this session alone. */
  ticket: z.string(),
  type: z.enum(SECOND_FACTORS),
  sentTo: z.string().nullable(),
  /** For an authenticator app: the key to type, and the address for its QR code. */
  app: z.object({ key: z.string(), uri: z.string() }).nullable(),
})
export type PendingFactor = z.infer<typeof pendingFactor>

const withPassword = z.strictObject({ currentPassword: password })
/** They are never shown again. */
const recoveryCodes = z.object({ recoveryCodes: z.array(z.string()) })

export const accountApi = {
  get: endpoint({
    method: 'GET',
    path: '/account',
    summary: "Read one's own account",
    access: 'session',
    input: noInput,
    output: account,
  }),
  update: endpoint({
    method: 'PATCH',
    path: '/account',
    summary: "Edit one's own details. Changing the e-mail address or the SMS number needs the password",
    access: 'user',
    input: z.strictObject({
      firstName: clearable(name),
      surname: clearable(name),
      displayName: name.optional(),
      email: clearable(email),
      smsNumber: clearable(phoneNumber),
      currentPassword: password.optional(),
      version,
    }),
    output: account,
  }),
  sessions: endpoint({
    method: 'GET',
    path: '/account/session',
    summary: "List one's own sessions, this one first",
    access: 'user',
    input: noInput,
    output: z.array(ownSession),
  }),
  endSession: endpoint({
    method: 'DELETE',
    path: '/account/session/{sessionId}',
    summary: "End one of one's own sessions",
    access: 'user',
    input: z.object({ sessionId: id }),
    output: noOutput,
  }),
  endOtherSessions: endpoint({
    method: 'POST',
    path: '/account/end-other-sessions',
    summary: "End all one's own sessions but this",
    access: 'user',
    input: noInput,
    output: noOutput,
  }),
}

export const twoFactorApi = {
  begin: endpoint({
    method: 'POST',
    path: '/account/two-factor/begin',
    summary: 'Begin to set up or change a second factor. Nothing changes until it is confirmed',
    access: 'session',
    input: withPassword.extend({
      type: z.enum(SECOND_FACTORS),
      pin: chosenPin.optional(),
      /** Where one-time PINs are to go, if not to the account's own. Once proved, it becomes the account's. */
      email: email.optional(),
      smsNumber: phoneNumber.optional(),
    }),
    output: pendingFactor,
  }),
  confirm: endpoint({
    method: 'POST',
    path: '/account/two-factor/confirm',
    summary: 'Prove a new second factor, which then takes effect and ends every other session',
    access: 'session',
    input: z.strictObject({ ticket: z.string().min(1).max(4000), pin: name }),
    output: recoveryCodes,
  }),
  remove: endpoint({
    method: 'POST',
    path: '/account/two-factor/remove',
    summary: "Turn two-factor sign-in off, unless one's own client requires it",
    access: 'user',
    input: withPassword,
    output: noOutput,
  }),
  renewRecoveryCodes: endpoint({
    method: 'POST',
    path: '/account/two-factor/recovery-codes',
    summary: "Replace an authenticator app's recovery codes",
    access: 'user',
    input: withPassword,
    output: recoveryCodes,
  }),
}

export const passwordResetApi = {
  request: endpoint({
    method: 'POST',
    path: '/authentication/forgot-password',
    summary: 'Ask for a password reset link. The answer is the same whether or not the account exists',
    access: 'public',
    input: z.strictObject({ username: name, email }),
    output: noOutput,
  }),
  check: endpoint({
    method: 'POST',
    path: '/authentication/check-reset-code',
    summary: 'Say whose a password reset code is, and how strong their password must be, without using it up',
    access: 'public',
    input: z.strictObject({ code: name }),
    output: z.object({ username: z.string(), requiredPasswordStrength: z.enum(PASSWORD_STRENGTHS) }),
    rateLimit: 60,
  }),
  reset: endpoint({
    method: 'POST',
    path: '/authentication/reset-password',
    summary: 'Choose a new password with a reset code, ending every session',
    access: 'public',
    input: z.strictObject({ code: name, password: newPassword, confirmation: password }),
    output: noOutput,
    rateLimit: 30,
  }),
}
