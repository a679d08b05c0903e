import { hash, verify } from '@node-rs/argon2'
import { invalid } from '#platform/errors.ts'
import { randomToken } from '#platform/secrets.ts'

let commonPasswords: Promise<Set<string>> | undefined
let decoyHash: Promise<string> | undefined

async function isCommon(password: string): Promise<boolean> {
  commonPasswords ??= import('@zxcvbn-ts/language-common').then(
    ({ dictionary }) => new Set(dictionary['passwords-common']),
  )
  return (await commonPasswords).has(password.toLowerCase())
}

/** Argon2id, at the library's defaults: 19 MiB and two passes. Never call it inside a transaction. */
export function hashPassword(password: string): Promise<string> {
  return hash(password)
}

/** The same, for a password that a user has chosen. */
export async function hashNewPassword(password: string): Promise<string> {
  if (await isCommon(password)) throw invalid('password', 'Password is too common. Choose another')
  return hashPassword(password)
}

/** With no hash it does the same work, so that the time taken does not tell which accounts exist. */
export async function isRightPassword(passwordHash: string | undefined, password: string): Promise<boolean> {
  decoyHash ??= hash(randomToken())
  return verify(passwordHash ?? (await decoyHash), password)
}
