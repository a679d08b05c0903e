import { type SQL, type SQLWrapper, sql } from 'drizzle-orm'
import { id } from '#contracts/core/fields.ts'
import { isAnyOf, isAnyTextOf, textArray } from '#platform/database/columns.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { forEachPaced } from '#platform/pacing.ts'
import { fob } from '#schema/credentials.ts'
import { person } from '#schema/people.ts'
import { Loader } from './loader.ts'
import { type Link, Register } from './register.ts'
import { nameOf, type RowDraft } from './row-draft.ts'

// No more than is compared, as a file of 100,000 rows holds as many of each.
const FOB_COLUMNS = {
  fobId: fob.fobId,
  siteId: fob.siteId,
  version: fob.version,
  personId: fob.personId,
  keycode: fob.keycode,
  reference: fob.reference,
  status: fob.status,
  pinDigest: fob.pinDigest,
  validFrom: fob.validFrom,
  validTo: fob.validTo,
  customValues: fob.customValues,
}
const PERSON_COLUMNS = {
  personId: person.personId,
  siteId: person.siteId,
  version: person.version,
  title: person.title,
  firstName: person.firstName,
  surname: person.surname,
  email: person.email,
  mobile: person.mobile,
  phone: person.phone,
  company: person.company,
  department: person.department,
  validFrom: person.validFrom,
  validTo: person.validTo,
  customValues: person.customValues,
}

const distinct = (values: (string | null)[]): string[] => [...new Set(values.filter((it) => it !== null))]

function isAmong(compare: 'lower' | 'fold', column: SQLWrapper, values: string[]): SQL {
  const form = sql.raw(compare)
  return sql`${form}(${column}) in (select ${form}(given) from unnest(${textArray(values)}) given)`
}

/** The ids of everyone whom a row might mean. */
async function findPeople(
  loader: Loader,
  drafts: RowDraft[],
  holderIds: (string | null)[],
): Promise<string[]> {
  const { personId } = person
  const emails = distinct(drafts.map(({ values }) => values.email))
  const names = distinct(drafts.map(({ values }) => nameOf(values) || null))
  const byEmail = await loader.inBatches(emails, ({ db }, batch) =>
    db.select({ personId }).from(person).where(isAnyTextOf(person.email, batch)),
  )
  const byName = await loader.atOnce(names, ({ db }, batch) =>
    db
      .select({ personId })
      .from(person)
      .where(isAmong('fold', person.name, batch)),
  )
  const ids = drafts.map((draft) => (draft.personId && id.safeParse(draft.personId).data) || null)
  return distinct([...ids, ...holderIds, ...[...byEmail, ...byName].map((row) => row.personId)])
}

export async function loadRegister(context: WaitingContext, drafts: RowDraft[]): Promise<Register> {
  const loader = new Loader(context)
  const fobs = await loader.inBatches(
    distinct(drafts.flatMap(({ values }) => values.keycodes)),
    ({ db }, batch) => db.select(FOB_COLUMNS).from(fob).where(isAnyTextOf(fob.keycode, batch)),
  )
  const labelled = await loader.atOnce(
    distinct(drafts.map(({ values }) => values.reference)),
    ({ db }, batch) =>
      db
        .select({ reference: sql<string>`reference`, keycode: fob.keycode })
        .from(fob)
        .where(isAmong('lower', fob.reference, batch)),
  )
  const personIds = await findPeople(
    loader,
    drafts,
    fobs.map((row) => row.personId),
  )
  const people = await loader.inBatches(personIds, ({ db }, batch) =>
    db.select(PERSON_COLUMNS).from(person).where(isAnyOf(person.personId, batch)),
  )
  const held = await loader.inBatches(personIds, ({ db }, batch) =>
    db.select({ fobId: fob.fobId, personId: fob.personId }).from(fob).where(isAnyOf(fob.personId, batch)),
  )
  const fobIds = distinct([...fobs, ...held].map((row) => row.fobId))
  const linksOfFob = await loader.linksOf('fobId', fobIds)
  const linksOfPerson = await loader.linksOf('personId', personIds)
  const seesFob = await loader.visibilityIn(fob, fobIds)
  const seesPerson = await loader.visibilityIn(person, personIds)

  const register = new Register()
  const heldLinks = new Map<string | null, Link[]>()
  await forEachPaced(held, ({ fobId, personId }) => {
    heldLinks.set(personId, [...(heldLinks.get(personId) ?? []), ...linksOfFob(fobId)])
  })
  await forEachPaced(labelled, (row) =>
    register.keycodesByReference.set(row.reference.toLowerCase(), row.keycode),
  )
  await forEachPaced(fobs, (before) => {
    const known = { before, isVisible: seesFob(before.fobId), links: linksOfFob(before.fobId) }
    register.fobsByKeycode.set(before.keycode ?? '', known)
  })
  await forEachPaced(people, (before) => {
    const { personId, siteId } = before
    const links = { links: linksOfPerson(personId), fobLinks: heldLinks.get(personId) ?? [] }
    register.index({
      personId,
      siteId,
      before,
      values: before,
      givenIn: {},
      isVisible: seesPerson(personId),
      ...links,
    })
  })
  return register
}
