import { isAnyOf } from '#platform/database/columns.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { activation, endedActivation } from '#schema/activations.ts'

/** An activation to an area carries the area's site, which decides who sees it and who may end it. */
export async function followAreasToSite(
  work: ClientWork,
  areaIds: readonly string[],
  siteId: string,
): Promise<void> {
  await work.wholeClient(async ({ db }) => {
    await db.update(activation).set({ siteId }).where(isAnyOf(activation.areaId, areaIds))
    await db.update(endedActivation).set({ siteId }).where(isAnyOf(endedActivation.areaId, areaIds))
  })
}
