import { eq } from 'drizzle-orm'
import type { blockApi } from '#contracts/blocks.ts'
import { type BulkOutcome, MAX_BULK } from '#contracts/core/bulk.ts'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import { activateFobs } from '#modules/bulk/index.ts'
import { isWithinArea } from '#modules/sites/index.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { invalid } from '#platform/errors.ts'
import { findRow } from '#platform/records/references.ts'
import { fob } from '#schema/credentials.ts'
import { fobActivation } from '#schema/reach.ts'
import { area } from '#schema/sites.ts'

/** Every fob that is activated in or under the area, itself or through its holder. */
export async function activateAreaToGroup(
  work: ClientWork,
  { areaId, ...request }: ParsedInputOf<typeof blockApi.groupActivate>,
): Promise<BulkOutcome> {
  const { name } = await findRow(work, area, areaId)
  const fobs = await work.db
    .selectDistinct({ fobId: fob.fobId })
    .from(fobActivation)
    .innerJoin(fob, eq(fob.fobId, fobActivation.fobId))
    .where(isWithinArea(fobActivation.areaId, areaId))
  if (fobs.length > MAX_BULK)
    throw invalid(
      'groupId',
      `${name} has more than ${MAX_BULK.toLocaleString('en-GB')} fobs. Activate its sub-areas one at a time`,
    )
  return activateFobs(work, { ...request, fobIds: fobs.map((it) => it.fobId), exclusively: false })
}
