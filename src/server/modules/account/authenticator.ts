import { Secret, TOTP } from 'otpauth'
import { tidyCode } from './short-codes.ts'

// Six digits, thirty seconds and SHA-1: the library's defaults, and all that some apps support.

const SEED_BYTES = 20

export function newAuthenticator(username: string): { key: string; uri: string } {
  const secret = new Secret({ size: SEED_BYTES })
  // A colon would end the issuer's name.
  const totp = new TOTP({ issuer: 'Lintel', label: username.replaceAll(':', ' '), secret })
  return { key: secret.base32, uri: totp.toString() }
}

/** The time step that a code is for, if that is within one of now and later than the last that was used. */
export function stepOf(key: string, code: string, now: string, lastStep: number | null): number | undefined {
  const token = tidyCode(code)
  if (!/^\d{6}$/.test(token)) return undefined
  const totp = new TOTP({ secret: Secret.fromBase32(key) })
  const timestamp = Date.parse(now)
  const drift = totp.validate({ token, timestamp, window: 1, afterCounter: lastStep })
  return drift === null ? undefined : totp.counter({ timestamp }) + drift
}
