import { eq, getTableColumns, inArray, sql } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Page } from '#contracts/core/lists.ts'
import type { Rma, RmaRow, rmaApi } from '#contracts/rmas.ts'
import { OPEN_RMA_STATUSES, RMA_MOVES, type RmaMove } from '#domain/hardware/rma-flow.ts'
import { readUnits } from '#modules/udns/index.ts'
import { naturalOrder } from '#platform/database/columns.ts'
import type { Db } from '#platform/database/work.ts'
import { notFound } from '#platform/errors.ts'
import { listPage, searchIn } from '#platform/records/list.ts'
import { client } from '#schema/clients.ts'
import { rma, rmaStep } from '#schema/rmas.ts'
import { objectionToMove } from './move-rma.ts'
import type { RmaRecord } from './steps.ts'

export function listRmas(db: Db, query: ParsedInputOf<typeof rmaApi.list>): Promise<Page<RmaRow>> {
  const {
    senderId: _senderId,
    symptom: _symptom,
    contactEmail: _contactEmail,
    ...columns
  } = getTableColumns(rma)
  const { rmaNumber, udn, replacementUdn, clientName, reference, place, status } = rma
  return listPage(db, query, {
    select: db.select(columns).from(rma).$dynamic(),
    table: rma,
    filters: [
      searchIn(query.query, sql`'RMA' || ${rmaNumber}`, udn, replacementUdn, clientName, reference, place),
      query.status && inArray(status, query.status === 'open' ? OPEN_RMA_STATUSES : [query.status]),
      query.deviceType && eq(rma.deviceType, query.deviceType),
      query.fault && eq(rma.fault, query.fault),
    ],
    sorts: { rmaNumber, clientName: [naturalOrder(clientName), rmaNumber] },
    id: rma.rmaId,
  })
}

export async function presentRma(db: Db, record: RmaRecord): Promise<Rma> {
  const { rmaStepId, at, by, what, note } = rmaStep
  const steps = await db
    .select({ rmaStepId, at, by, what, note })
    .from(rmaStep)
    .where(eq(rmaStep.rmaId, record.rmaId))
    .orderBy(rmaStepId)
  const [unit] = await readUnits(db, [record.udn])
  const moves = Object.keys(RMA_MOVES) as RmaMove[]
  const can = Object.fromEntries(moves.map((move) => [move, !objectionToMove(record, move)])) as Rma['can']
  const { senderId, ...rest } = record
  const isClient = senderId !== null && (await db.$count(client, eq(client.clientId, senderId))) > 0
  const shown = { ...rest, clientId: isClient ? senderId : null }
  const isStillFitted = can.receive && unit?.stockState === 'fitted'
  return { ...shown, steps, can: { ...can, receive: can.receive && !isStillFitted }, isStillFitted }
}

export async function readRma(db: Db, { rmaId }: { rmaId: string }): Promise<Rma> {
  const [record] = await db.select().from(rma).where(eq(rma.rmaId, rmaId))
  if (!record) throw notFound('RMA')
  return presentRma(db, record)
}
