import { and, eq, gte, inArray, ne, or, sql } from 'drizzle-orm'
import { CUSTODY_LABELS, type CustodyAction } from '#contracts/stockroom.ts'
import type { Happening, UdnTrace } from '#contracts/udns.ts'
import { OPEN_RMA_STATUSES, rmaName } from '#domain/hardware/rma-flow.ts'
import { UDN_STATUS_LABELS } from '#domain/hardware/udn-status.ts'
import type { Db } from '#platform/database/work.ts'
import { client } from '#schema/clients.ts'
import { firmwareUpdate } from '#schema/firmware.ts'
import { rma, rmaStep } from '#schema/rmas.ts'
import { shopOrder, shopOrderItem, shopOrderUnit } from '#schema/shop-orders.ts'
import { area } from '#schema/sites.ts'
import { custodyEntry } from '#schema/stock.ts'
import { udnChange } from '#schema/udns.ts'
import { readFitting } from './fitting.ts'
import { presentUnit, readBatch } from './read-register.ts'
import { readUnits, type Unit } from './register.ts'

type Custody = typeof custodyEntry.$inferSelect & { clientName: string }

/** In every client that has had the unit, oldest first. */
export async function readCustody(db: Db, udn: string): Promise<Custody[]> {
  const rows = await db
    .select({ entry: custodyEntry, clientName: client.name, siteName: area.name })
    .from(client)
    .innerJoin(custodyEntry, eq(custodyEntry.clientId, client.clientId))
    .leftJoin(area, eq(area.areaId, custodyEntry.siteId))
    .where(and(eq(custodyEntry.identifier, udn), eq(custodyEntry.kind, 'hardware')))
    .orderBy(custodyEntry.custodyEntryId)
  return rows.map(({ entry, clientName, siteName }) => {
    const lacksSite = entry.place && siteName && !entry.place.endsWith(siteName)
    return { ...entry, clientName, place: lacksSite ? `${entry.place}, ${siteName}` : entry.place }
  })
}

const TOWARDS: Partial<Record<CustodyAction, string>> = { 'transferred-in': 'from', 'transferred-out': 'to' }

function describeCustody({
  at,
  action,
  otherClientName,
  place,
  clientName,
  note,
  actorName,
}: Custody): Happening {
  const other = otherClientName ? ` ${TOWARDS[action] ?? 'with'} ${otherClientName}` : ''
  const what = `${action === 'received' ? 'Received into stock' : CUSTODY_LABELS[action]}${other}`
  return { at, what: place ? `${what}: ${place}` : what, clientName, note, by: actorName }
}

async function fromRegister(db: Db, { udn, udnBatchId }: Unit): Promise<Happening[]> {
  const changes = await db
    .select()
    .from(udnChange)
    .where(eq(udnChange.udn, udn))
    .orderBy(udnChange.udnChangeId)
  const history = changes.map(({ at, status, note, by }) => ({
    at,
    what: UDN_STATUS_LABELS[status],
    clientName: null,
    note,
    by,
  }))
  if (!udnBatchId) return history
  const { createdAt, batchNumber, note, createdBy } = await readBatch(db, { udnBatchId })
  const what = `Generated in batch ${batchNumber}`
  return [{ at: createdAt, what, clientName: null, note, by: createdBy }, ...history]
}

async function fromOrders(db: Db, udn: string): Promise<Happening[]> {
  const { shopOrderId, orderNumber, poNumber } = shopOrder
  const at = sql`(select max(at) from shop_order_step step where step.shop_order_id = shop_order.shop_order_id)`
  const orders = await db
    .select({
      shopOrderId,
      orderNumber,
      poNumber,
      clientName: client.name,
      at: at.mapWith(shopOrder.createdAt),
    })
    .from(shopOrderUnit)
    .innerJoin(shopOrderItem, eq(shopOrderItem.shopOrderItemId, shopOrderUnit.shopOrderItemId))
    .innerJoin(shopOrder, eq(shopOrderId, shopOrderItem.shopOrderId))
    .innerJoin(client, eq(client.clientId, shopOrder.clientId))
    .where(eq(shopOrderUnit.udn, udn))
  return orders.map(({ orderNumber, poNumber, ...order }) => ({
    ...order,
    what: `Sent on order ${orderNumber}`,
    note: poNumber && `Purchase order ${poNumber}`,
    by: null,
  }))
}

/** Updates belong to the record that a unit is fitted as, and another unit may have been fitted as it before. */
async function fromFirmware(db: Db, deviceId: string, since: Custody): Promise<Happening[]> {
  const updates = await db
    .select()
    .from(firmwareUpdate)
    .where(and(eq(firmwareUpdate.deviceId, deviceId), gte(firmwareUpdate.createdAt, since.at)))
  return updates.map(({ createdAt, fromVersion, toVersion, state, requestedBy }) => ({
    at: createdAt,
    what: `Firmware ${toVersion}: ${state}`,
    clientName: null,
    note: fromVersion && `It had ${fromVersion}`,
    by: requestedBy,
  }))
}

async function fromRmas(db: Db, udn: string): Promise<Happening[]> {
  const { rmaId, rmaNumber, clientName } = rma
  const { at, what, note, by } = rmaStep
  const isAsReplacement = and(eq(rma.replacementUdn, udn), ne(rma.udn, udn), sql`strpos(${what}, ${udn}) > 0`)
  const steps = await db
    .select({ rmaId, rmaNumber, clientName, at, what, note, by })
    .from(rmaStep)
    .innerJoin(rma, eq(rmaId, rmaStep.rmaId))
    .where(or(eq(rma.udn, udn), isAsReplacement))
    .orderBy(rmaStep.rmaStepId)
  return steps.map(({ rmaNumber, ...step }) => ({ ...step, what: `${rmaName({ rmaNumber })}: ${step.what}` }))
}

export async function traceUnit(db: Db, { udn }: { udn: string }): Promise<{ unit: UdnTrace | null }> {
  const [unit] = await readUnits(db, [udn])
  if (!unit) return { unit: null }
  const custody = await readCustody(db, udn)
  const fitted = await readFitting(db, udn)
  const lastFitted = custody.findLast((it) => it.action === 'fitted')
  const history = [
    ...(await fromRegister(db, unit)),
    ...(await fromOrders(db, udn)),
    ...custody.map(describeCustody),
    ...(fitted && lastFitted ? await fromFirmware(db, fitted.deviceId, lastFitted) : []),
    ...(await fromRmas(db, udn)),
  ].toSorted((a, b) => a.at.localeCompare(b.at))
  const fitting = fitted && {
    name: fitted.name,
    siteName: fitted.siteName,
    doorNames: fitted.doorNames,
    firmwareVersion: fitted.firmwareVersion,
  }
  const [openRma = null] = await db
    .select({ rmaId: rma.rmaId, rmaNumber: rma.rmaNumber })
    .from(rma)
    .where(and(eq(rma.udn, udn), inArray(rma.status, OPEN_RMA_STATUSES)))
  return { unit: { ...presentUnit(unit), fitting, openRma, history } }
}
