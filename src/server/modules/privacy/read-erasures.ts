import { desc, eq } from 'drizzle-orm'
import type { ListQuery, Page } from '#contracts/core/lists.ts'
import type { Erasure } from '#contracts/privacy.ts'
import { isAnyOf } from '#platform/database/columns.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { listPage, searchIn } from '#platform/records/list.ts'
import { controller } from '#schema/hardware.ts'
import { erasure } from '#schema/privacy.ts'

export type ErasureRow = typeof erasure.$inferSelect

/** A controller that has been deleted, or has gone with its site, is no longer waited for. */
export async function stillAwaited(
  { db }: ClientWork,
  { waitingFor }: ErasureRow,
): Promise<Erasure['waitingFor']> {
  if (waitingFor.length === 0) return []
  const { controllerId, name } = controller
  return db
    .select({ controllerId, name })
    .from(controller)
    .where(isAnyOf(controllerId, waitingFor))
    .orderBy(name)
}

export async function presentErasure(work: ClientWork, row: ErasureRow): Promise<Erasure> {
  const { erasureId, personId, reference, requestedBy, requestedAt, finishedAt } = row
  const waitingFor = await stillAwaited(work, row)
  const unfinished = row.sweptAt && waitingFor.length > 0 ? 'waiting' : 'erasing'
  return {
    erasureId,
    personId,
    reference,
    requestedBy,
    requestedAt,
    state: finishedAt ? 'done' : unfinished,
    finishedAt,
    waitingFor,
  }
}

export async function latestErasureOf(work: ClientWork, personId: string): Promise<Erasure | undefined> {
  const [row] = await work.db
    .select()
    .from(erasure)
    .where(eq(erasure.personId, personId))
    .orderBy(desc(erasure.requestedAt))
    .limit(1)
  return row && presentErasure(work, row)
}

export async function listErasures(
  work: ClientWork,
  query: ListQuery<'requestedAt'>,
): Promise<Page<Erasure>> {
  const { datums: rows, totalCount } = await listPage(work.db, query, {
    select: work.db.select().from(erasure).$dynamic(),
    table: erasure,
    filters: [searchIn(query.query, erasure.reference, erasure.requestedBy)],
    sorts: { requestedAt: erasure.requestedAt },
    id: erasure.erasureId,
  })
  const datums: Erasure[] = []
  for (const row of rows) datums.push(await presentErasure(work, row))
  return { datums, totalCount }
}
