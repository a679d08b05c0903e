import { and, eq, gt, type SQL } from 'drizzle-orm'
import { phoneChanged } from '#contracts/phones.ts'
import { type FobStatus, isBlocked } from '#domain/access/rules.ts'
import { type FobRow, fobs } from '#modules/credentials/index.ts'
import type { Author, ClientWork } from '#platform/database/work.ts'
import type { Platform } from '#platform/platform.ts'
import { hashToken, randomToken } from '#platform/secrets.ts'
import { client } from '#schema/clients.ts'
import { fob } from '#schema/credentials.ts'
import { person } from '#schema/people.ts'
import { phoneCredential as phone } from '#schema/phones.ts'

// What a phone does with its secrets. Each gives nothing for one that is unknown, used, expired or revoked.

export interface Phone {
  clientId: string
  fobId: string
  personId: string
  personName: string
  /** A blocked phone is still found, so that its app can say why and its use raises an alarm. */
  status: FobStatus
}

interface LinkDescription {
  personName: string
  clientName: string
  expiresAt: string
}

/** Their name is in the audit entry's erasable part, and must stay out of the rest. */
export const HOLDER: Author = { userId: null, displayName: 'Its holder' }

export const NO_DEVICE = { deviceHash: null, deviceName: null, acceptedAt: null }

function isLink({ clock }: Platform, secret: string): SQL | undefined {
  return and(eq(phone.linkHash, hashToken(secret)), gt(phone.linkExpiresAt, clock.now().toISOString()))
}

const isDevice = (secret: string): SQL => eq(phone.deviceHash, hashToken(secret))

async function findWhere(
  { transactions }: Platform,
  condition: SQL | undefined,
): Promise<(Phone & LinkDescription) | undefined> {
  const [found] = await transactions.readAcrossClients('phone', (db) =>
    db
      .select({
        clientId: phone.clientId,
        fobId: phone.fobId,
        personId: person.personId,
        personName: person.name,
        status: fob.status,
        clientName: client.name,
        expiresAt: phone.linkExpiresAt,
      })
      .from(phone)
      .innerJoin(fob, eq(fob.fobId, phone.fobId))
      .innerJoin(person, eq(person.personId, fob.personId))
      .innerJoin(client, eq(client.clientId, phone.clientId))
      .where(condition),
  )
  return found
}

/** The office's writes lock the fob first too, so the two take turns. */
async function asHolder<T>(
  platform: Platform,
  condition: SQL | undefined,
  run: (work: ClientWork, row: FobRow) => Promise<T>,
): Promise<T | undefined> {
  const found = await findWhere(platform, condition)
  if (!found) return undefined
  return platform.transactions.confined({ clientId: found.clientId, siteIds: null }, HOLDER, async (work) => {
    const [row] = await work.db.select().from(fob).where(eq(fob.fobId, found.fobId)).for('no key update')
    const isStillSo = row && (await work.db.$count(phone, condition)) > 0
    return isStillSo ? run(work, row) : undefined
  })
}

/** It changes nothing. */
export async function describeLink(platform: Platform, secret: string): Promise<LinkDescription | undefined> {
  const found = await findWhere(platform, isLink(platform, secret))
  if (!found || isBlocked(found.status)) return undefined
  const { personName, clientName, expiresAt } = found
  return { personName, clientName, expiresAt }
}

/** Uses the link up, and returns the device's secret. */
export function acceptLink(
  platform: Platform,
  secret: string,
  deviceName: string,
): Promise<string | undefined> {
  return asHolder(platform, isLink(platform, secret), async (work, row) => {
    return isBlocked(row.status) ? undefined : bindDevice(work, row.fobId, deviceName)
  })
}

/** Returns the device's secret. It asks for no link, so it is only for whoever has checked one, and the demo. */
export async function bindDevice(work: ClientWork, fobId: string, deviceName: string): Promise<string> {
  const row = await fobs.lock(work, fobId)
  const deviceSecret = randomToken()
  const device = { deviceHash: hashToken(deviceSecret), deviceName, acceptedAt: work.now }
  await work.db
    .update(phone)
    .set({ ...device, linkHash: null, wasAccepted: true })
    .where(eq(phone.fobId, row.fobId))
  fobs.audit(work, row, 'accept-on-phone', { after: { deviceName } })
  work.publish(phoneChanged, {}, { siteId: row.siteId })
  return deviceSecret
}

export async function findPhone(platform: Platform, deviceSecret: string): Promise<Phone | undefined> {
  const found = await findWhere(platform, isDevice(deviceSecret))
  if (!found) return undefined
  const { clientId, fobId, personId, personName, status } = found
  return { clientId, fobId, personId, personName, status }
}

/** The holder removes it from this phone. The office can send it again, for nothing. */
export async function releasePhone(platform: Platform, deviceSecret: string): Promise<void> {
  await asHolder(platform, isDevice(deviceSecret), async (work, row) => {
    await work.db.update(phone).set(NO_DEVICE).where(eq(phone.fobId, row.fobId))
    fobs.audit(work, row, 'remove-from-phone')
    work.publish(phoneChanged, {}, { siteId: row.siteId })
  })
}
