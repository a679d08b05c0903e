import { eq, sql } from 'drizzle-orm'
import type { UdnStatus } from '#domain/hardware/udn-status.ts'
import { isAnyTextOf } from '#platform/database/columns.ts'
import type { Db } from '#platform/database/work.ts'
import { client } from '#schema/clients.ts'
import { stockItem } from '#schema/stock.ts'
import { udnBatch, udnDevice } from '#schema/udns.ts'
import type { RegisterWork } from './register-work.ts'

export function selectUnits(db: Db) {
  const { udn, deviceType, status, udnBatchId, dispatchedAt } = udnDevice
  return db
    .select({
      udn,
      deviceType,
      status,
      udnBatchId,
      dispatchedAt,
      batchNumber: udnBatch.batchNumber,
      holderId: stockItem.clientId,
      holderName: client.name,
      stockState: stockItem.state,
    })
    .from(udnDevice)
    .leftJoin(udnBatch, eq(udnBatch.udnBatchId, udnBatchId))
    .leftJoin(stockItem, eq(stockItem.udn, udn))
    .leftJoin(client, eq(client.clientId, stockItem.clientId))
    .$dynamic()
}

export type Unit = Awaited<ReturnType<typeof selectUnits>>[number]

export function readUnits(db: Db, udns: readonly string[]): Promise<Unit[]> {
  return selectUnits(db).where(isAnyTextOf(udnDevice.udn, udns))
}

/** The lock that receiving takes. Until the commit no UDN enters a stockroom, goes on a fob or is reserved. */
export async function lockRegister(db: Db): Promise<void> {
  await db.execute(sql`select pg_advisory_xact_lock(hashtext('udn'))`)
}

/** Nobody can fit, move or receive them before the commit. Rows come first, as they do in a transfer of stock. */
export async function lockUnits(db: Db, udns: readonly string[]): Promise<Unit[]> {
  await db.execute(
    sql`select from stock_item where ${isAnyTextOf(stockItem.udn, udns)} order by udn for update`,
  )
  await lockRegister(db)
  return readUnits(db, udns)
}

export async function setStatus(
  { db, now, staff }: RegisterWork,
  udns: readonly string[],
  status: UdnStatus,
  note: string | null = null,
): Promise<void> {
  await db.execute(sql`
    with changed as (
      update udn_device
      set status = ${status}, dispatched_at = coalesce(dispatched_at, ${status === 'dispatched' ? now : null})
      where ${isAnyTextOf(udnDevice.udn, udns)} and status <> ${status} returning udn, status)
    insert into udn_change (udn, status, at, by, note)
    select udn, status, ${now}, ${staff.displayName}, ${note} from changed`)
}
