import { and, eq, type SQL, sql } from 'drizzle-orm'
import { updateFobs } from '#modules/credentials/index.ts'
import { updatePeople } from '#modules/people/index.ts'
import { uuidArray } from '#platform/database/columns.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { fob } from '#schema/credentials.ts'
import { person } from '#schema/people.ts'

interface SiteChange {
  /** Where they now are. */
  areaIds: readonly string[]
  fromSiteId: string
  toSiteId: string
}

/**
 * People and fobs that the old site owned, and that have no area left there, become the new site's.
 * Otherwise its staff could not edit their own residents.
 */
export async function passToSite(
  work: ClientWork,
  { areaIds, fromSiteId, toSiteId }: SiteChange,
): Promise<void> {
  if (fromSiteId === toSiteId) return
  const arrived = sql`area_id = any(${uuidArray(areaIds)})`
  const remains = sql`area_id is not null and activation.site_id = ${fromSiteId}`
  const fobsWith = (which: SQL): SQL =>
    sql`select fob_id from activation where fob_id is not null and ${which}`
  const peopleWith = (which: SQL): SQL => sql`
    select coalesce(activation.person_id, held.person_id) from activation left join fob held using (fob_id)
    where coalesce(activation.person_id, held.person_id) is not null and ${which}`
  const personHasLeft = sql`person_id in (${peopleWith(arrived)}) and person_id not in (${peopleWith(remains)})`
  const fobHasLeft = sql`((${personHasLeft}) or (person_id is null
    and fob_id in (${fobsWith(arrived)}) and fob_id not in (${fobsWith(remains)})))`

  await work.wholeClient(async (whole) => {
    const { db } = whole
    const people = await db
      .select()
      .from(person)
      .where(and(eq(person.siteId, fromSiteId), personHasLeft))
      .for('no key update')
    const fobs = await db
      .select()
      .from(fob)
      .where(and(eq(fob.siteId, fromSiteId), fobHasLeft))
      .for('no key update')
    const changes = { siteId: toSiteId }
    await updatePeople(
      whole,
      people.map((before) => ({ before, changes })),
    )
    await updateFobs(
      whole,
      fobs.map((before) => ({ before, changes })),
    )
  })
}
