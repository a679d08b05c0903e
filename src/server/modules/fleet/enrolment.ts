import { randomInt } from 'node:crypto'
import { and, eq, gt, isNotNull } from 'drizzle-orm'
import type { OutputOf } from '#contracts/core/endpoint.ts'
import type { fleetApi } from '#contracts/fleet.ts'
import { addMs, DAY_MS } from '#platform/clock.ts'
import { isAnyOf, isAnyTextOf } from '#platform/database/columns.ts'
import { type ClientWork, type Db, type OpenWork, SYSTEM } from '#platform/database/work.ts'
import type { Platform } from '#platform/platform.ts'
import { findRow, lockRow } from '#platform/records/references.ts'
import { hashToken, randomToken } from '#platform/secrets.ts'
import { commDevice } from '#schema/comm-devices.ts'
import { agentLink, enrolment } from '#schema/fleet.ts'
import type { Device } from './link/connection.ts'
import { endConnections } from './link/presence.ts'

const CODE_LIFE_MS = 30 * DAY_MS
/** Nothing that is mistaken for something else when it is read out or copied by hand. */
const CODE_ALPHABET = '23456789ABCDEFGHJKMNPQRSTVWXYZ'
const DEVICE = { deviceId: enrolment.commDeviceId, clientId: enrolment.clientId, siteId: enrolment.siteId }

type Target = { commDeviceId: string }

/** Five groups of four, which is 98 bits. */
function newCode(): string {
  const group = (): string =>
    Array.from({ length: 4 }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join('')
  return Array.from({ length: 5 }, group).join('-')
}

function hashCode(code: string): string {
  return hashToken(code.toUpperCase().replace(/[\s-]/g, ''))
}

function commandFor(platform: Platform, code: string): string {
  // Behind a proxy an agent is shown the proxy's certificate, and not this one.
  const fingerprint = platform.config.trustedProxies.length === 0 && platform.tls?.fingerprint
  const pin = fingerprint ? ` --fingerprint ${fingerprint}` : ''
  return `lintel agent --server ${platform.publicUrl()}${pin} --code ${code}`
}

function audit(work: ClientWork, row: typeof commDevice.$inferSelect, action: string): void {
  work.audit({
    entity: 'comm_device',
    action,
    recordId: row.commDeviceId,
    label: row.name,
    siteId: row.siteId,
  })
}

export async function readEnrolment(
  work: ClientWork,
  { commDeviceId }: Target,
): Promise<OutputOf<typeof fleetApi.enrolment>> {
  await findRow(work, commDevice, commDeviceId)
  const [row] = await work.db.select().from(enrolment).where(eq(enrolment.commDeviceId, commDeviceId))
  const links = await work.db.$count(
    agentLink,
    and(eq(agentLink.deviceId, commDeviceId), isNotNull(agentLink.instanceId)),
  )
  const codeExpiresAt = row?.codeExpiresAt && row.codeExpiresAt > work.now ? row.codeExpiresAt : null
  return { enrolledAt: row?.enrolledAt ?? null, codeExpiresAt, online: links > 0 }
}

/** An agent that is already enrolled goes on working until the new code is used. */
export async function issueCode(
  work: ClientWork,
  { commDeviceId }: Target,
  platform: Platform,
): Promise<OutputOf<typeof fleetApi.issueEnrolmentCode>> {
  const row = await lockRow(work, commDevice, commDeviceId)
  const code = newCode()
  const values = { codeHash: hashCode(code), codeExpiresAt: addMs(work.now, CODE_LIFE_MS) }
  await work.db
    .insert(enrolment)
    .values({ commDeviceId, clientId: row.clientId, siteId: row.siteId, ...values })
    .onConflictDoUpdate({ target: [enrolment.commDeviceId, enrolment.clientId], set: values })
  audit(work, row, 'issue-enrolment-code')
  return {
    code,
    expiresAt: values.codeExpiresAt,
    command: commandFor(platform, code),
  }
}

export async function revokeEnrolment(work: ClientWork, { commDeviceId }: Target): Promise<void> {
  const row = await lockRow(work, commDevice, commDeviceId)
  await work.db.delete(enrolment).where(eq(enrolment.commDeviceId, commDeviceId))
  await endConnections(work, [{ deviceId: commDeviceId }])
  audit(work, row, 'revoke-enrolment')
}

/** Whose each secret is, if anyone's. If they are held, a revocation must wait for the commit. */
export async function devicesWithSecrets(
  db: Db,
  secrets: readonly string[],
  { hold = false } = {},
): Promise<(Device | undefined)[]> {
  const hashes = secrets.map(hashToken)
  const query = db
    .select({ secretHash: enrolment.secretHash, device: DEVICE })
    .from(enrolment)
    .where(isAnyTextOf(enrolment.secretHash, hashes))
  const rows = await (hold ? query.for('share') : query)
  const byHash = new Map(rows.map((row) => [row.secretHash, row.device]))
  return hashes.map((hash) => byHash.get(hash))
}

/** Exchanges a code for a secret, which replaces any that the comm device had. */
export async function redeemCode(
  work: OpenWork,
  code: string,
): Promise<{ device: Device; secret: string } | undefined> {
  const secret = randomToken()
  const [device] = await work.db
    .update(enrolment)
    .set({ codeHash: null, codeExpiresAt: null, secretHash: hashToken(secret), enrolledAt: work.now })
    .where(and(eq(enrolment.codeHash, hashCode(code)), gt(enrolment.codeExpiresAt, work.now)))
    .returning(DEVICE)
  if (!device) return undefined
  await work.withinClient(device.clientId, SYSTEM, async (inside) => {
    audit(inside, await findRow(inside, commDevice, device.deviceId), 'enrol')
  })
  return { device, secret }
}

/** For when someone who may have issued a code, or seen one, is shut out of a site. Enrolled agents go on working. */
export async function cancelEnrolmentCodes(
  { db }: ClientWork,
  siteIds: readonly string[] | null,
): Promise<void> {
  await db
    .update(enrolment)
    .set({ codeHash: null, codeExpiresAt: null })
    .where(siteIds ? isAnyOf(enrolment.siteId, siteIds) : undefined)
}
