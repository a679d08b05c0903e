import { eq, max, sql } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { UdnBatch, udnBatchApi } from '#contracts/udns.ts'
import { DEVICE_TYPES, type DeviceType } from '#domain/hardware/device-types.ts'
import { rangeOf, runFrom, udnNumber } from '#domain/hardware/udn-range.ts'
import { hexOf } from '#domain/identifiers/keycode.ts'
import { addMs, MINUTE_MS } from '#platform/clock.ts'
import { textArray } from '#platform/database/columns.ts'
import type { Db } from '#platform/database/work.ts'
import { conflict, invalid, only } from '#platform/errors.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { job } from '#platform/jobs/job.ts'
import type { Platform } from '#platform/platform.ts'
import { udnBatch } from '#schema/udns.ts'
import { lockRegister } from './register.ts'
import { auditAtProvider, inRegister, type RegisterWork } from './register-work.ts'

type Request = ParsedInputOf<typeof udnBatchApi.generate>
type BatchRow = typeof udnBatch.$inferSelect

const ROWS_IN_CHUNK = 2000

/** For a batch whose server stopped before it had written every row. */
export const finishBatch = job<{ udnBatchId: string }>({
  name: 'finish-udn-batch',
  run: (platform, { udnBatchId }) => writeBatch(platform, udnBatchId),
})

/** What is left of a type's range after its last batch. */
export async function restOfRange(
  db: Db,
  type: DeviceType,
): Promise<{ from: number; taken: string[]; left: number }> {
  const { first, last } = rangeOf(type)
  const { reached } = only(
    await db
      .select({ reached: max(udnBatch.lastUdn) })
      .from(udnBatch)
      .where(eq(udnBatch.deviceType, type)),
  )
  const from = reached ? udnNumber(reached) + 1 : udnNumber(first)
  const isAhead = sql`udn between ${hexOf(from)} and ${last}`
  const { rows } = await db.execute<{ udn: string }>(
    sql`select udn from udn_device where ${isAhead} union select udn from fob where ${isAhead} order by udn`,
  )
  return { from, taken: rows.map((it) => it.udn), left: udnNumber(last) - from + 1 - rows.length }
}

function exhausted(type: DeviceType, left: number): Error {
  const { label, prefix } = DEVICE_TYPES[type]
  const range = `The ${label} range, with the prefix ${prefix},`
  return invalid(
    'quantity',
    left === 0
      ? `${range} is exhausted: no UDNs are left`
      : `${range} is nearly exhausted: only ${left.toLocaleString('en-GB')} ${left === 1 ? 'UDN is' : 'UDNs are'} left`,
  )
}

export async function reserveBatch(work: RegisterWork, request: Request): Promise<BatchRow> {
  const { db, now } = work
  const { deviceType, quantity, note, requestKey } = request
  await lockRegister(db)
  const [earlier] = requestKey
    ? await db.select().from(udnBatch).where(eq(udnBatch.requestKey, requestKey))
    : []
  if (earlier?.deviceType === deviceType && earlier.quantity === quantity) return earlier
  if (earlier) throw conflict(`This request has already made batch ${earlier.batchNumber}, of other UDNs`)

  const { from, taken, left } = await restOfRange(db, deviceType)
  if (quantity > left) throw exhausted(deviceType, left)
  const run = runFrom(from, quantity, taken)
  const values = {
    ...request,
    ...run,
    nextUdn: run.firstUdn,
    createdBy: work.staff.displayName,
    createdAt: now,
  }
  const batch = only(await db.insert(udnBatch).values(values).returning())
  await auditAtProvider(work, {
    entity: 'udn_batch',
    action: 'create',
    recordId: batch.udnBatchId,
    label: `Batch ${batch.batchNumber}, ${DEVICE_TYPES[deviceType].label}`,
    after: { quantity, firstUdn: run.firstUdn, lastUdn: run.lastUdn, note },
  })
  return batch
}

/** Says whether there are more rows to write. */
export async function writeChunk(db: Db, udnBatchId: string): Promise<boolean> {
  const isBatch = eq(udnBatch.udnBatchId, udnBatchId)
  const { nextUdn, lastUdn, deviceType, skipped } = only(
    await db.select().from(udnBatch).where(isBatch).for('update'),
  )
  if (nextUdn === null) return false
  const to = Math.min(udnNumber(nextUdn) + ROWS_IN_CHUNK - 1, udnNumber(lastUdn))
  const passedOver = skipped.filter((udn) => udn >= nextUdn && udn <= hexOf(to))
  // A stockroom may have received one since it was reserved.
  await db.execute(sql`
    insert into udn_device (udn, device_type, udn_batch_id)
    select udn, ${deviceType}, ${udnBatchId}
    from (select upper(lpad(to_hex(number), 8, '0')) as udn
      from generate_series(${udnNumber(nextUdn)}::int, ${to}::int) number) chunk
    where udn <> all(${textArray(passedOver)})
    on conflict (udn) do update set udn_batch_id = excluded.udn_batch_id`)
  const hasMore = to < udnNumber(lastUdn)
  await db
    .update(udnBatch)
    .set({ nextUdn: hasMore ? hexOf(to + 1) : null })
    .where(isBatch)
  return hasMore
}

async function writeBatch({ transactions }: Platform, udnBatchId: string): Promise<void> {
  while (await transactions.acrossClients('staff', ({ db }) => writeChunk(db, udnBatchId)))
    await transactions.giveWay()
}

export async function generateBatch(context: WaitingContext, request: Request): Promise<UdnBatch> {
  const batch = await inRegister(context, async (work) => {
    const reserved = await reserveBatch(work, request)
    work.enqueue(finishBatch, { udnBatchId: reserved.udnBatchId }, { startAfter: addMs(work.now, MINUTE_MS) })
    return reserved
  })
  await writeBatch(context.platform, batch.udnBatchId)
  const { requestKey: _key, nextUdn: _next, skipped, ...shown } = batch
  return { ...shown, skippedCount: skipped.length }
}
