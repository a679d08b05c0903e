import { eq } from 'drizzle-orm'
import type { ClientWork } from '#platform/database/work.ts'
import { activation, endedActivation } from '#schema/activations.ts'

/** An activation to a group carries the group's owning site, which decides who sees it and who may end it. */
export async function followGroupToSite(
  work: ClientWork,
  { groupId, siteId }: { groupId: string; siteId: string | null },
): Promise<void> {
  await work.wholeClient(async ({ db }) => {
    await db.update(activation).set({ siteId }).where(eq(activation.groupId, groupId))
    await db.update(endedActivation).set({ siteId }).where(eq(endedActivation.groupId, groupId))
  })
}
