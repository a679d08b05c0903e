import { eq, exists, isNotNull, like, or, type SQL, sql } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Page } from '#contracts/core/lists.ts'
import type { Person, personApi } from '#contracts/people.ts'
import {
  isAreaNamed,
  isWithinArea,
  nameOfMark,
  obstacleOfMark,
  rightsOverResident,
  timeZoneOf,
} from '#modules/sites/index.ts'
import { notFound } from '#platform/errors.ts'
import type { Context } from '#platform/http/handler.ts'
import { everyWord, listPage, mapPage, whether } from '#platform/records/list.ts'
import { shortlist } from '#platform/records/shortlist.ts'
import { activation } from '#schema/activations.ts'
import { fob } from '#schema/credentials.ts'
import { person } from '#schema/people.ts'
import { area } from '#schema/sites.ts'
import { validityStateOf } from './validity.ts'

export const ofHome = (column: 'area_id' | 'full_name') => sql<string | null>`(
  select home.${sql.raw(column)} from (
    select area_id, date_added from activation where person_id = ${person.personId}
    union all
    select area_id, date_added from fob join activation using (fob_id)
    where fob.person_id = ${person.personId} and is_primary
  ) homes join area home using (area_id) order by homes.date_added limit 1)`

const stateAt = (now: string) =>
  sql<Person['validityState']>`coalesce(
    ${obstacleOfMark(person.relationshipId, now)}, ${validityStateOf(person, now, timeZoneOf(person.siteId))})`

function selectPeople({ db, now }: Context) {
  return db
    .select({
      personId: person.personId,
      externalId: person.externalId,
      name: person.name,
      title: person.title,
      firstName: person.firstName,
      surname: person.surname,
      company: person.company,
      department: person.department,
      email: person.email,
      phone: person.phone,
      mobile: person.mobile,
      validFrom: person.validFrom,
      validTo: person.validTo,
      validityState: stateAt(now),
      siteId: person.siteId,
      siteName: area.name,
      relationshipId: person.relationshipId,
      belongsTo: nameOfMark(person.relationshipId),
      homeAreaId: ofHome('area_id'),
      homeName: ofHome('full_name'),
      fobCount: db.$count(fob, eq(fob.personId, person.personId)),
      pictureId: person.pictureId,
      customValues: person.customValues,
      version: person.version,
      createdAt: person.createdAt,
    })
    .from(person)
    .leftJoin(area, eq(area.areaId, person.siteId))
    .$dynamic()
}

function present({ actor }: Context, row: Omit<Person, 'can'>): Person {
  return { ...row, can: rightsOverResident(actor, 'PERSON', row) }
}

/** They, or a fob of theirs, have an activation that meets the condition. */
export function isActivated(condition: SQL): SQL {
  return sql`${person.personId} in (
    select coalesce(${activation.personId}, ${fob.personId}) from ${activation} left join ${fob} using (fob_id)
    where ${condition})`
}

/** Numbers are stored as +447700900123, and searched for as 07700 900123. */
function withoutTrunkZero(query: string): string {
  return query.replace(/^0(?=[\d\s]+$)/, '')
}

function matchesSearch(query: string): SQL | undefined {
  const ownDetails = everyWord(withoutTrunkZero(query), (pattern) => like(person.searchText, pattern))
  return or(ownDetails, isActivated(isAreaNamed(activation.areaId, query)))
}

/** The people who live in these areas, by their own activation or a fob's. */
export function residentsOf(areaIds: SQL): SQL {
  return sql`select coalesce(person_id, (select person_id from fob where fob.fob_id = activation.fob_id))
    from activation where area_id = any(${areaIds})`
}

export async function listPeople(
  context: Context,
  query: ParsedInputOf<typeof personApi.list>,
): Promise<Page<Person>> {
  const { db, now } = context
  const near = await shortlist(db, withoutTrunkZero(query.query ?? ''), { area, person })
  const page = await listPage(db, query, {
    select: selectPeople(context),
    table: person,
    filters: [
      near && sql`${person.personId} = any(${near.person} || array(${residentsOf(near.area)}))`,
      query.query && matchesSearch(query.query),
      query.areaId && isActivated(isWithinArea(activation.areaId, query.areaId)),
      query.groupId && isActivated(eq(activation.groupId, query.groupId)),
      whether(
        query.hasFobs,
        exists(db.select({ id: fob.fobId }).from(fob).where(eq(fob.personId, person.personId))),
      ),
      query.externalId && eq(person.externalId, query.externalId),
      whether(query.hasExternalId, isNotNull(person.externalId)),
      query.relationshipId && eq(person.relationshipId, query.relationshipId),
      query.validityState && eq(stateAt(now), query.validityState),
    ],
    sorts: {
      name: [sql`fold(${person.surname})`, sql`fold(${person.firstName})`],
      company: sql`fold(${person.company})`,
      email: person.email,
      validTo: person.validTo,
      createdAt: person.createdAt,
    },
    id: person.personId,
  })
  return mapPage(page, (row) => present(context, row))
}

export async function readPerson(context: Context, { personId }: { personId: string }): Promise<Person> {
  const [row] = await selectPeople(context).where(eq(person.personId, personId))
  if (!row) throw notFound('person')
  return present(context, row)
}
