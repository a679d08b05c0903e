import { count, eq, sql } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Page } from '#contracts/core/lists.ts'
import type { UdnBatch, UdnDevice, UdnTotal, udnApi, udnBatchApi } from '#contracts/udns.ts'
import { DEVICE_TYPE_NAMES } from '#domain/hardware/device-types.ts'
import { UDN_STATUSES } from '#domain/hardware/udn-status.ts'
import { tidyHex } from '#domain/identifiers/keycode.ts'
import { textArray } from '#platform/database/columns.ts'
import type { Db } from '#platform/database/work.ts'
import { notFound } from '#platform/errors.ts'
import { listPage, mapPage, searchIn, whether } from '#platform/records/list.ts'
import { udnBatch, udnDevice } from '#schema/udns.ts'
import { restOfRange } from './generate.ts'
import { selectUnits, type Unit } from './register.ts'

const SPARES = sql`(select udn from stock_item join client using (client_id) where is_provider and state = 'in-stock')`

function selectBatches(db: Db) {
  const { udnBatchId, batchNumber, deviceType, quantity, firstUdn, lastUdn, note, createdBy, createdAt } =
    udnBatch
  const skippedCount = sql<number>`cardinality(skipped)`
  return db
    .select({
      udnBatchId,
      batchNumber,
      deviceType,
      quantity,
      firstUdn,
      lastUdn,
      skippedCount,
      note,
      createdBy,
      createdAt,
    })
    .from(udnBatch)
    .$dynamic()
}

export function listBatches(db: Db, query: ParsedInputOf<typeof udnBatchApi.list>): Promise<Page<UdnBatch>> {
  const { batchNumber, deviceType, firstUdn, lastUdn, note } = udnBatch
  return listPage(db, query, {
    select: selectBatches(db),
    table: udnBatch,
    filters: [
      searchIn(query.query, sql`'Batch ' || ${batchNumber}`, deviceType, firstUdn, lastUdn, note),
      query.deviceType && eq(deviceType, query.deviceType),
    ],
    sorts: { batchNumber },
    id: udnBatch.udnBatchId,
  })
}

export async function readBatch(db: Db, { udnBatchId }: { udnBatchId: string }): Promise<UdnBatch> {
  const [batch] = await selectBatches(db).where(eq(udnBatch.udnBatchId, udnBatchId))
  if (!batch) throw notFound('batch')
  return batch
}

export function presentUnit({ holderId: _holderId, dispatchedAt: _dispatchedAt, ...unit }: Unit): UdnDevice {
  return unit
}

export async function listUnits(db: Db, query: ParsedInputOf<typeof udnApi.list>): Promise<Page<UdnDevice>> {
  const { udn, deviceType, status, udnBatchId } = udnDevice
  const page = await listPage(db, query, {
    select: selectUnits(db),
    table: udnDevice,
    filters: [
      query.query && sql`strpos(${udn}, ${tidyHex(query.query)}) > 0`,
      query.deviceType && eq(deviceType, query.deviceType),
      query.status && eq(status, query.status),
      whether(query.isSpare, sql`${udn} in ${SPARES}`),
      query.udnBatchId && eq(udnBatchId, query.udnBatchId),
    ],
    sorts: { udn, status: sql`array_position(${textArray(UDN_STATUSES)}, ${status})` },
    id: udn,
  })
  return mapPage(page, presentUnit)
}

export async function readTotals(db: Db): Promise<UdnTotal[]> {
  const counts = await db
    .select({ deviceType: udnDevice.deviceType, status: udnDevice.status, units: count() })
    .from(udnDevice)
    .groupBy(udnDevice.deviceType, udnDevice.status)
  const totals: UdnTotal[] = []
  for (const deviceType of DEVICE_TYPE_NAMES) {
    const own = counts.filter((it) => it.deviceType === deviceType)
    const entries = UDN_STATUSES.map((status) => [status, own.find((it) => it.status === status)?.units ?? 0])
    const { left } = await restOfRange(db, deviceType)
    totals.push({ deviceType, byStatus: Object.fromEntries(entries) as UdnTotal['byStatus'], left })
  }
  return totals
}
