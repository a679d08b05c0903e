import { and, eq, isNull, lte, notInArray, type SQL, sql } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import { controllerChanged } from '#contracts/fleet.ts'
import type { restoreApi } from '#contracts/recovery.ts'
import { isAnyOf } from '#platform/database/columns.ts'
import { type Author, type OpenWork, SYSTEM } from '#platform/database/work.ts'
import { conflict } from '#platform/errors.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { controller } from '#schema/hardware.ts'
import { heldBlock, listHold, restoration } from '#schema/recovery.ts'
import { auditAtProvider } from './audit.ts'
import { IS_LATEST } from './latest.ts'
import { type HoldRow, selectHolds } from './read-holds.ts'

/** Reports and releases take turns at this row, so no report commits unseen within a release. */
async function takeTurn({ db }: OpenWork): Promise<void> {
  await db.select().from(restoration).where(IS_LATEST).for('update')
}

/** Each goes in its own client's audit log, with what it changed. */
async function releaseHolds(work: OpenWork, author: Author, condition: SQL | undefined): Promise<number> {
  const { db } = work
  const holds = await selectHolds(db).where(condition)
  const ids = holds.map((it) => it.controllerId)
  await db.delete(listHold).where(isAnyOf(listHold.controllerId, ids))
  await db
    .delete(heldBlock)
    .where(notInArray(heldBlock.clientId, db.select({ id: listHold.clientId }).from(listHold)))
  await db.execute(sql`
    select announce_device(coalesce(comm_device_id, controller_id)) from controller
    where ${isAnyOf(controller.controllerId, ids)}`)

  const byClient = new Map<string, HoldRow[]>()
  for (const hold of holds) byClient.set(hold.clientId, [...(byClient.get(hold.clientId) ?? []), hold])
  for (const [clientId, own] of byClient) {
    await work.withinClient(clientId, author, async (inside) => {
      for (const { controllerId, controllerName, siteId, state, regain, lose } of own) {
        const after =
          state === 'unreported' || state === 'without-list'
            ? { compared: false }
            : { fobsRegainingAccess: regain, fobsLosingAccess: lose }
        inside.audit({
          entity: 'controller',
          action: 'release-list',
          recordId: controllerId,
          label: controllerName,
          siteId,
          after,
        })
        inside.publish(controllerChanged, { controllerId }, { siteId })
      }
    })
  }
  return holds.length
}

/** A report that has come since the first release, and shows no difference, has nothing for staff to see. */
export async function releaseIfSame(work: OpenWork, controllerId: string): Promise<void> {
  const isIt = eq(listHold.controllerId, controllerId)
  const [hold] = await selectHolds(work.db).where(isIt)
  if (hold?.state === 'same') await releaseHolds(work, SYSTEM, isIt)
}

export function releaseReported(
  { platform, actor }: WaitingContext,
  { reportCount }: ParsedInputOf<typeof restoreApi.release>,
): Promise<{ count: number }> {
  return platform.transactions.acrossClients('recovery', async (work) => {
    await takeTurn(work)
    const count = await releaseHolds(work, actor, lte(listHold.reportNumber, reportCount))
    await work.db
      .update(restoration)
      .set({ listsReleasedAt: work.now })
      .where(and(IS_LATEST, isNull(restoration.listsReleasedAt)))
    await auditAtProvider(work, actor, 'release-lists', { controllers: count })
    return { count }
  })
}

export function releaseOne(
  { platform, actor }: WaitingContext,
  { controllerId, reportCount }: ParsedInputOf<typeof restoreApi.releaseOne>,
): Promise<void> {
  return platform.transactions.acrossClients('recovery', async (work) => {
    await takeTurn(work)
    const isIt = eq(listHold.controllerId, controllerId)
    const [hold] = await work.db.select().from(listHold).where(isIt)
    if (!hold) throw conflict("This controller's list is not held")
    if ((hold.reportNumber ?? 0) > reportCount)
      throw conflict('This controller has just reported. Look at what would change, and then release it')
    await releaseHolds(work, actor, isIt)
    await auditAtProvider(work, actor, 'release-lists', { controllers: 1 })
  })
}
