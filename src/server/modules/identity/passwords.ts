import { hash, verify } from '@node-rs/argon2'
import type { ZxcvbnFactory } from '@zxcvbn-ts/core'
import { isStrongEnough, type PasswordStrength, strengthOfScore } from '#domain/accounts/sign-in.ts'
import { invalid } from '#platform/errors.ts'
import { randomToken } from '#platform/secrets.ts'

let commonPasswords: Promise<Set<string>> | undefined
let estimator: Promise<ZxcvbnFactory> | undefined
let decoyHash: Promise<string> | undefined

async function isCommon(password: string): Promise<boolean> {
  commonPasswords ??= import('@zxcvbn-ts/language-common').then(
    ({ dictionary }) => new Set(dictionary['passwords-common']),
  )
  return (await commonPasswords).has(password.toLowerCase())
}

/** The estimate's cost grows steeply with length, and this much of a password settles it. */
const JUDGED_LENGTH = 64

export async function strengthOf(password: string): Promise<PasswordStrength> {
  estimator ??= Promise.all([import('@zxcvbn-ts/core'), import('@zxcvbn-ts/language-common')]).then(
    ([{ ZxcvbnFactory }, { dictionary, adjacencyGraphs }]) =>
      new ZxcvbnFactory({ dictionary, graphs: adjacencyGraphs }),
  )
  return strengthOfScore((await estimator).check(password.slice(0, JUDGED_LENGTH)).score)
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
  if (await isCommon(password)) throw invalid('password', 'Password is too common. Choose another')
  if (required !== 'weak' && !isStrongEnough(await strengthOf(password), required)) {
    throw invalid('password', `Password must be at least ${required}. Make it longer, or less predictable`)
  }
  return hashPassword(password)
}

/** With no hash it does the same work, so that the time taken does not tell which accounts exist. */
export async function isRightPassword(
  passwordHash: string | null | undefined,
  password: string,
): Promise<boolean> {
  decoyHash ??= hash(randomToken())
  return verify(passwordHash ?? (await decoyHash), password)
}
