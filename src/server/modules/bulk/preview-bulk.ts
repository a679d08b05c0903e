import { sql } from 'drizzle-orm'
import type { BulkPreview } from '#contracts/bulk.ts'
import type { BulkOutcome } from '#contracts/core/bulk.ts'
import { previewAccess } from '#modules/access/index.ts'
import { uuidArray } from '#platform/database/columns.ts'
import type { ClientWork } from '#platform/database/work.ts'
import type { Context, WaitingContext } from '#platform/http/handler.ts'
import { batchesOf } from '#platform/pacing.ts'

/** On the embedded database, other requests wait while this many are rehearsed. */
const IDS_IN_SLICE = 500

interface BulkRequest {
  skipRefused: boolean
  fobIds?: string[]
  personIds?: string[]
}

/** Rehearses a bulk action a slice at a time, and adds the slices up. */
export async function previewBulk(
  waiting: WaitingContext,
  request: BulkRequest,
  write: (context: Context, request: BulkRequest) => Promise<BulkOutcome>,
): Promise<BulkPreview> {
  const outcomes: BulkOutcome[] = []
  const slices = await slicesOf(waiting, request)
  const preview = await previewAccess(
    waiting,
    ...slices.map((slice) => async (context: Context) => outcomes.push(await write(context, slice))),
  )
  const outcome = {
    applied: outcomes.every((it) => it.applied),
    changed: outcomes.reduce((sum, it) => sum + it.changed, 0),
    unchanged: outcomes.reduce((sum, it) => sum + it.unchanged, 0),
    refused: outcomes.flatMap((it) => it.refused),
  }
  // A refusal in one slice stops them all, which is the preview of no write.
  return { ...(outcome.applied ? preview : await previewAccess(waiting)), outcome }
}

async function slicesOf({ transaction }: WaitingContext, request: BulkRequest): Promise<BulkRequest[]> {
  const { fobIds, personIds } = request
  if (personIds)
    return [...batchesOf([...new Set(personIds)], IDS_IN_SLICE)].map((ids) => ({
      ...request,
      personIds: ids,
    }))
  if (!fobIds || fobIds.length <= IDS_IN_SLICE) return [request]
  const byHolder = await transaction((work) => groupByHolder(work, fobIds))
  return [...batchesOf(byHolder, IDS_IN_SLICE)].map((groups) => ({ ...request, fobIds: groups.flat() }))
}

/** Extending one fob can move its holder's dates, and so change their others. They must share a slice. */
async function groupByHolder({ db }: ClientWork, fobIds: string[]): Promise<string[][]> {
  const { rows } = await db.execute<{ ids: string[] }>(sql`
    select json_agg(fob_id) as ids from unnest(${uuidArray(fobIds)}) as given(fob_id)
    left join fob using (fob_id) group by coalesce(person_id, fob_id)`)
  return rows.map(({ ids }) => ids)
}
