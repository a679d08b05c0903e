import { eq, sql } from 'drizzle-orm'
import { createKey } from '#modules/api-keys/index.ts'
import { readStandings } from '#modules/identity/index.ts'
import type { OpenWork } from '#platform/database/work.ts'
import { only } from '#platform/errors.ts'
import { user } from '#schema/identity.ts'
import { area } from '#schema/sites.ts'

/** Their secrets are thrown away. The flats, and those who live in them, get ids as if a housing system had sent them. */
export async function addApiKeys(work: OpenWork): Promise<void> {
  const { db, now } = work
  const { userId, clientId } = only(await db.select().from(user).where(eq(user.username, 'owner')))
  const owner = only([...(await readStandings(db, userId, [clientId], new Date(now))).values()])
  await work.withinClient(clientId, owner, async (inside) => {
    await createKey(inside, owner, {
      name: 'Housing system',
      permissions: [
        'AREA_READ',
        'AREA_ADD',
        'AREA_EDIT',
        'PERSON_READ',
        'PERSON_ADD',
        'PERSON_EDIT',
        'FOB_READ',
        'FOB_EDIT',
      ],
    })
    const { siteId } = only(await db.select().from(area).where(eq(area.name, 'Rowan Lodge')))
    await createKey(inside, owner, {
      name: 'Rowan Lodge nurse call',
      permissions: ['EVENT_READ', 'EVENT_ACKNOWLEDGE'],
      siteIds: [siteId],
      validTo: `${new Date(now).getUTCFullYear() + 1}-12-31`,
    })
    await db.execute(sql`
      update area set external_id = 'P-' || (1000 + place) from (
        select area_id, row_number() over (order by natural_key(full_name)) as place
        from area join area_type using (area_type_id) where area_type.name = 'Flat') flats
      where area.area_id = flats.area_id`)
    await db.execute(sql`
      update person set external_id = 'T-' || (5000 + place) from (
        select person_id, row_number() over (order by person_id) as place from person
        where relationship_id is null and person_id in (
          select coalesce(activation.person_id, fob.person_id)
          from activation left join fob using (fob_id) join area using (area_id) where area.external_id is not null)) tenants
      where person.person_id = tenants.person_id`)
  })
}
