import { hash, verify } from '@node-rs/argon2'
import { loadPasswordJudge, TOO_COMMON, tooWeak } from '#domain/accounts/password-strength.ts'
import { isStrongEnough, type PasswordStrength } from '#domain/accounts/sign-in.ts'
import { invalid } from '#platform/errors.ts'
import { randomToken } from '#platform/secrets.ts'

let decoyHash: Promise<string> | undefined

async function strengthOf(password: string): Promise<PasswordStrength> {
  return (await loadPasswordJudge()).strengthOf(password)
}

/** Argon2id, at the library's defaults: 19 MiB and two passes. Never call it inside a transaction. */
export function hashPassword(password: string): Promise<string> {
  return hash(password)
}

/** The same, for a password that a user has chosen. */
export async function hashNewPassword(
  password: string,
  required: PasswordStrength = 'weak',
): Promise<string> {
  if ((await loadPasswordJudge()).isCommon(password)) throw invalid('password', TOO_COMMON)
  if (!(await meetsStrength(password, required))) throw invalid('password', tooWeak(required))
  return hashPassword(password)
}

export async function meetsStrength(password: string, required: PasswordStrength): Promise<boolean> {
  return required === 'weak' || isStrongEnough(await strengthOf(password), required)
}

/** With no hash it does the same work, so that the time taken does not tell which accounts exist. */
export async function isRightPassword(
  passwordHash: string | null | undefined,
  password: string,
): Promise<boolean> {
  decoyHash ??= hash(randomToken())
  return verify(passwordHash ?? (await decoyHash), password)
}
