import { eq, sql } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { householdApi, Moved } from '#contracts/households.ts'
import { activate, endActivationsWhere } from '#modules/activations/index.ts'
import { areas, referencedArea } from '#modules/sites/index.ts'
import { isAnyOf } from '#platform/database/columns.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { invalid } from '#platform/errors.ts'
import { findRow } from '#platform/records/references.ts'
import { activation } from '#schema/activations.ts'
import { area } from '#schema/sites.ts'
import { passToSite } from './follow-to-site.ts'
import { chooseMovers } from './members.ts'

export async function moveHousehold(
  work: ClientWork,
  { toAreaId, ...who }: ParsedInputOf<typeof householdApi.move>,
): Promise<Moved> {
  await findRow(work, area, who.areaId)
  const to = await referencedArea(work, toAreaId, 'canHaveTokens', 'toAreaId')
  if (toAreaId === who.areaId)
    throw invalid('toAreaId', 'Choose an area other than the one that they are leaving')
  const { home, people, fobs } = await chooseMovers(work, who)

  const memberIds = [...people.map((it) => it.personId), ...fobs.map((it) => it.fobId)]
  const isTheirs = isAnyOf(sql`coalesce(${activation.fobId}, ${activation.personId})`, memberIds)
  const isLeft = sql`${eq(activation.areaId, home.areaId)} and ${isTheirs}`
  for (const { fobId, personId, isPrimary, notes } of await work.db.select().from(activation).where(isLeft)) {
    const member = fobId ? { fobId, primary: isPrimary || undefined } : { personId: personId ?? '' }
    await activate(work, { ...member, areaId: toAreaId, notes })
  }
  await endActivationsWhere(work, isLeft)
  await passToSite(work, { areaIds: [toAreaId], fromSiteId: home.siteId, toSiteId: to.siteId })

  const counts = { people: people.length, fobs: fobs.length }
  areas.audit(work, home, 'move-out', { after: { ...counts, toAreaId } })
  areas.audit(work, to, 'move-in', { after: { ...counts, fromAreaId: home.areaId } })
  return { personCount: people.length, fobCount: fobs.length }
}
