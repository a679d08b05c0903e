import type { ClientWork } from '#platform/database/work.ts'
import { invalid } from '#platform/errors.ts'
import { referencedRow } from '#platform/records/references.ts'
import { area } from '#schema/sites.ts'

/** Checks a person's, fob's or group's owning site. A site-limited user may not leave it blank. */
export async function checkOwningSite(work: ClientWork, siteId: string | null | undefined): Promise<void> {
  if (siteId === null && work.siteIds) throw invalid('siteId', 'Site is required')
  if (!siteId) return
  const site = await referencedRow(work, area, siteId, 'siteId')
  if (site.parentAreaId !== null) throw invalid('siteId', `${site.fullName} is not a site`)
}

/** The owning site for a new record. Someone limited to a single site need not name it. */
export async function owningSiteForNew(
  work: ClientWork,
  given: string | null | undefined,
): Promise<string | null> {
  const onlySiteId = work.siteIds?.length === 1 ? work.siteIds[0] : undefined
  const siteId = given ?? onlySiteId ?? null
  await checkOwningSite(work, siteId)
  return siteId
}
