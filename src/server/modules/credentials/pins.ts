import { randomInt } from 'node:crypto'
import { and, eq } from 'drizzle-orm'
import type { ClientWork } from '#platform/database/work.ts'
import { notFound } from '#platform/errors.ts'
import type { Secrets } from '#platform/secrets.ts'
import { fob } from '#schema/credentials.ts'
import { digestPin } from '#system/pin-digest.ts'
import { type FobRow, fobs } from './fob-store.ts'

type PinColumns = Pick<FobRow, 'pinSealed' | 'pinDigest'>

/** A PIN used alone is all that stands between a guesser and the door, so it is as long as a PIN can be. */
const LONE_PIN_DIGITS = 8

/** The key with which a client's PINs are digested. Its agents are given it; it is never stored. */
export function pinKeyFor(secrets: Secrets, clientId: string): Buffer {
  return secrets.keyFor(`pin digests of ${clientId}`)
}

/** Returns the way to turn this client's PINs into what is stored. */
export function pinColumnsFor({ secrets, clientId }: ClientWork): (pin: string | null) => PinColumns {
  const key = pinKeyFor(secrets, clientId)
  return (pin) =>
    pin === null
      ? { pinSealed: null, pinDigest: null }
      : { pinSealed: secrets.seal(pin), pinDigest: digestPin(key, pin) }
}

export async function generateLonePin(work: ClientWork): Promise<PinColumns> {
  const pin = String(randomInt(10 ** LONE_PIN_DIGITS)).padStart(LONE_PIN_DIGITS, '0')
  const columns = pinColumnsFor(work)(pin)
  const isSame = and(eq(fob.kind, 'pin'), eq(fob.pinDigest, columns.pinDigest ?? ''))
  const isTaken = (await work.wholeClient(({ db }) => db.$count(fob, isSame))) > 0
  return isTaken ? generateLonePin(work) : columns
}

export async function revealPin(work: ClientWork, { fobId }: { fobId: string }): Promise<{ pin: string }> {
  const row = await fobs.lock(work, fobId)
  if (!row.pinSealed) throw notFound('PIN')
  fobs.audit(work, row, 'reveal-pin')
  return { pin: work.secrets.open(row.pinSealed) }
}
