import { randomUUID } from 'node:crypto'
import { stat } from 'node:fs/promises'
import { join } from 'node:path'
import { and, eq, isNotNull, lt, notInArray, or, sql } from 'drizzle-orm'
import { readIfPresent, replaceFile } from '#agent/storage/durable-files.ts'
import type { InstanceReport } from '#contracts/system-health.ts'
import type { OpenWork } from '#platform/database/work.ts'
import type { Platform } from '#platform/platform.ts'
import { agentLink, serverInstance } from '#schema/fleet.ts'
import { ARE_LISTS_HELD } from '#schema/recovery.ts'
import { lockFolder } from '#system/folder-lock.ts'

export const HEARTBEAT_MS = 5000
export const LEASE_MS = 20_000
/** By the database's clock, which every instance shares. */
const EXPIRY = sql`now() + ${LEASE_MS} * interval '1 millisecond'`

export interface Instance {
  instanceId: string
  /** Where its hosted agents keep their data. */
  folder: string
  release(this: void): void
}

/** Instances take turns to start, so only one is the first. */
async function isFirstAfterRestore({ transactions }: Platform): Promise<boolean> {
  const { rows } = await transactions.readAcrossClients('start-up', (db) =>
    db.execute(sql`select where ${ARE_LISTS_HELD}
      and not exists (select from ${serverInstance} where ${serverInstance.expiresAt} > now())`),
  )
  return rows.length > 0
}

/**
 * Takes the first of the data folder's slots that no running server has. The id stays with the slot,
 * so a server that was killed comes back as the holder of its own lease, and need not wait for it.
 */
export async function claimInstance(platform: Platform, slot = 1): Promise<Instance> {
  const { config } = platform
  const folder = join(config.dataFolder, 'hosted-agents', String(slot))
  const release = lockFolder(folder)
  if (!release) return claimInstance(platform, slot + 1)

  const path = join(folder, 'instance-id')
  const place = String((await stat(folder, { bigint: true })).ino)
  const [found, madeIn] = (await readIfPresent(path)).toString().split(' ')
  const isCopy = Boolean(found && madeIn !== place && config.databaseUrl)
  // The original of a copied slot may be running, with the same id and the same journals. After a restore it is not,
  // and the copy's lists are all that is known of what virtual doors have lost since the backup.
  if (isCopy && !(await isFirstAfterRestore(platform))) {
    release()
    return claimInstance(platform, slot + 1)
  }
  const instanceId = found && !isCopy ? found : randomUUID()
  if (instanceId !== found) await replaceFile(path, `${instanceId} ${place}`)
  return { instanceId, folder, release }
}

/** Says that this instance is alive, forgets those that are not, and takes the lease if it is free. */
export async function beat(
  { db }: OpenWork,
  instanceId: string,
  report: InstanceReport,
): Promise<{ isHost: boolean }> {
  await db.execute(sql`select pg_advisory_xact_lock(hashtext('lintel instances'))`)
  await db
    .insert(serverInstance)
    .values({ instanceId, expiresAt: EXPIRY, report })
    .onConflictDoUpdate({ target: serverInstance.instanceId, set: { expiresAt: EXPIRY, report } })
  await db.delete(serverInstance).where(lt(serverInstance.expiresAt, sql`now()`))
  const [host] = await db.select().from(serverInstance).where(eq(serverInstance.isHost, true))
  if (!host)
    await db.update(serverInstance).set({ isHost: true }).where(eq(serverInstance.instanceId, instanceId))
  return { isHost: !host || host.instanceId === instanceId }
}

export async function retire({ db }: OpenWork, instanceId: string): Promise<void> {
  await db.delete(serverInstance).where(eq(serverInstance.instanceId, instanceId))
}

/** Connections that the table says are open: this instance's own, and those of instances that have died. */
export function findLinksToCheck(
  { db }: OpenWork,
  instanceId: string,
): Promise<(typeof agentLink.$inferSelect)[]> {
  const alive = db.select({ instanceId: serverInstance.instanceId }).from(serverInstance)
  const isOwnOrDead = or(eq(agentLink.instanceId, instanceId), notInArray(agentLink.instanceId, alive))
  return db
    .select()
    .from(agentLink)
    .where(and(isNotNull(agentLink.instanceId), isOwnOrDead))
}
