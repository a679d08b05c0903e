/** Weakest first. */
export const PASSWORD_STRENGTHS = ['weak', 'moderate', 'strong'] as const
export type PasswordStrength = (typeof PASSWORD_STRENGTHS)[number]

/** From zxcvbn's score of 0 to 4. */
export function strengthOfScore(score: number): PasswordStrength {
  if (score >= 4) return 'strong'
  return score === 3 ? 'moderate' : 'weak'
}

export function isStrongEnough(strength: PasswordStrength, required: PasswordStrength): boolean {
  return PASSWORD_STRENGTHS.indexOf(strength) >= PASSWORD_STRENGTHS.indexOf(required)
}

/** What a user gives besides their password: a PIN that they know, a one-time PIN, or an authenticator app's code. */
export const SECOND_FACTORS = ['pin', 'email', 'sms', 'app'] as const
export type SecondFactor = (typeof SECOND_FACTORS)[number]

export const TWO_FACTOR_TYPES = ['none', ...SECOND_FACTORS] as const
export type TwoFactorType = (typeof TWO_FACTOR_TYPES)[number]

export const TWO_FACTOR_LABELS: Record<TwoFactorType, string> = {
  none: 'None',
  pin: 'PIN',
  email: 'One-time PIN by e-mail',
  sms: 'One-time PIN by SMS',
  app: 'Authenticator app',
}

export type SignInMethod = 'password' | 'passkey' | 'single-sign-on'

export const SIGN_ON_MODES = ['off', 'optional', 'required'] as const
export type SignOnMode = (typeof SIGN_ON_MODES)[number]
