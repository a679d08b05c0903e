import { and, eq, isNull, or, sql } from 'drizzle-orm'
import type { Household } from '#contracts/households.ts'
import { type AreaRow, areas, holdsResident } from '#modules/sites/index.ts'
import { isAnyOf, naturalOrder } from '#platform/database/columns.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { forbidden, invalid } from '#platform/errors.ts'
import type { Context } from '#platform/http/handler.ts'
import { findRow } from '#platform/records/references.ts'
import { fob } from '#schema/credentials.ts'
import { person } from '#schema/people.ts'
import { area } from '#schema/sites.ts'

export interface Members {
  people: (typeof person.$inferSelect)[]
  fobs: (typeof fob.$inferSelect)[]
}

interface WhoGoes {
  areaId: string
  personIds?: string[] | undefined
  fobIds?: string[] | undefined
}

/** A person is at home in the first area that they were activated to, and wherever a fob of theirs is. */
export async function findMembers({ db }: ClientWork, areaId: string): Promise<Members> {
  const fobsAtHome = sql`select fob_id from activation where area_id = ${areaId} and is_primary`
  const peopleAtHome = sql`
    select held.person_id from fob held where held.fob_id in (${fobsAtHome})
    union select here.person_id from activation here where here.area_id = ${areaId} and not exists (
      select from activation earlier
      where earlier.person_id = here.person_id and earlier.area_id is not null and earlier.date_added < here.date_added)`
  const people = await db
    .select()
    .from(person)
    .where(sql`${person.personId} = any(array(${peopleAtHome}))`)
    .orderBy(naturalOrder(person.name))
  const isTheirs = isAnyOf(
    fob.personId,
    people.map((it) => it.personId),
  )
  const isSpare = and(isNull(fob.personId), sql`${fob.fobId} = any(array(${fobsAtHome}))`)
  return {
    people,
    fobs: await db.select().from(fob).where(or(isTheirs, isSpare)).orderBy(naturalOrder(fob.name)),
  }
}

export async function readHousehold(context: Context, { areaId }: { areaId: string }): Promise<Household> {
  const { db, actor } = context
  await findRow(context, area, areaId)
  const { people, fobs } = await findMembers(context, areaId)
  const memberIds = [...people.map((it) => it.personId), ...fobs.map((it) => it.fobId)]
  const { rows: activated } = await db.execute<{ id: string }>(sql`
    select coalesce(fob_id, person_id) as id from activation_history where area_id = ${areaId} and date_removed is null`)
  const mayEdit = !actor.lockOut && actor.permissions.has('PERSON_EDIT') && actor.permissions.has('FOB_EDIT')
  return {
    people: people.map(({ personId, name }) => ({ personId, name })),
    fobs: fobs.map(({ fobId, name, status, personId, kind }) => ({
      fobId,
      name,
      status,
      personId,
      canBeHandedBack: kind === 'fob',
    })),
    visitorCount: activated.filter(({ id }) => !memberIds.includes(id)).length,
    can: { move: mayEdit && [...people, ...fobs].some((row) => holdsResident(actor, row)) },
  }
}

/** The home, locked, and those of its household who are to go. */
export async function chooseMovers(
  work: ClientWork,
  { areaId, personIds, fobIds }: WhoGoes,
): Promise<Members & { home: AreaRow }> {
  const home = await areas.lock(work, areaId)
  const all = await findMembers(work, areaId)
  if (personIds?.some((id) => !all.people.some((it) => it.personId === id)))
    throw invalid('personIds', `One of these people is not at home in ${home.name}`)
  if (fobIds?.some((id) => !all.fobs.some((it) => it.fobId === id && !it.personId)))
    throw invalid('fobIds', `One of these is not an unassigned fob of ${home.name}`)

  const people = all.people.filter(({ personId }) => personIds?.includes(personId) ?? true)
  const fobs = all.fobs.filter(({ fobId, personId }) =>
    personId ? people.some((it) => it.personId === personId) : (fobIds?.includes(fobId) ?? true),
  )
  if (people.length + fobs.length === 0) {
    const isEmpty = all.people.length + all.fobs.length === 0
    throw invalid(
      'personIds',
      isEmpty ? `Nobody is at home in ${home.name}` : 'Choose at least one person or fob',
    )
  }
  await requireAllTheirs(work, { people, fobs })
  return { home, people, fobs }
}

/** A household is moved whole or not at all, so nothing of it may be beyond the caller's reach. */
export async function requireAllTheirs(work: ClientWork, { people, fobs }: Members): Promise<void> {
  const foreign = [...people, ...fobs].find((row) => !holdsResident(work, row))
  if (foreign) {
    const reason = work.guest ? "is the owner's" : 'does not belong to one of your sites'
    throw forbidden(`${foreign.name} ${reason}, so you cannot move them`)
  }
  if (!work.siteIds) return
  for (const { personId, name } of people) {
    const held = await work.wholeClient(({ db }) => db.$count(fob, eq(fob.personId, personId)))
    if (held > fobs.filter((it) => it.personId === personId).length)
      throw forbidden(`${name} has a fob beyond your sites, so you cannot move them`)
  }
}
