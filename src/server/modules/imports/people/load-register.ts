import { type SQL, type SQLWrapper, sql } from 'drizzle-orm'
import { isAnyOf } from '#platform/database/columns.ts'
import type { ClientWork } from '#platform/database/work.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { batchesOf, forEachPaced } from '#platform/pacing.ts'
import { activation, endedActivation } from '#schema/activations.ts'
import { fob } from '#schema/credentials.ts'
import { person } from '#schema/people.ts'
import { type Link, Register } from './register.ts'
import { nameOf, type RowDraft } from './row-draft.ts'

const KEYS_PER_QUERY = 2500

type Query<Row> = (work: ClientWork, keys: string[]) => Promise<Row[]>

const texts = (values: string[]): SQL => sql`${sql.param(values)}::text[]`
const distinct = (values: (string | null)[]): string[] => [...new Set(values.filter((it) => it !== null))]

/** Reads across the whole client, since a keycode is taken even where the user cannot see it. */
class Loader {
  readonly #context: WaitingContext

  constructor(context: WaitingContext) {
    this.#context = context
  }

  /** A short transaction for each batch, so that other requests have their turn. */
  async inBatches<Row>(keys: string[], query: Query<Row>, size = KEYS_PER_QUERY): Promise<Row[]> {
    const batches: Row[][] = []
    for (const batch of batchesOf(keys, size)) {
      batches.push(await this.#context.transaction((work) => work.wholeClient((all) => query(all, batch))))
    }
    return batches.flat()
  }

  /** For a comparison that no index serves, where each batch would read the table again. */
  atOnce<Row>(keys: string[], query: Query<Row>): Promise<Row[]> {
    return this.inBatches(keys, query, Number.POSITIVE_INFINITY)
  }

  /** Asks row-level security, so that the rule is not written twice. */
  async visibilityIn(table: typeof fob | typeof person, ids: string[]): Promise<(id: string) => boolean> {
    if (!this.#context.actor.siteIds) return () => true
    const column = 'fobId' in table ? table.fobId : table.personId
    const rows = await this.#context.transaction(({ db }) =>
      db.select({ id: column }).from(table).where(isAnyOf(column, ids)),
    )
    const visible = new Set(rows.map(({ id }) => id))
    return (id) => visible.has(id)
  }

  async linksOf(member: 'fobId' | 'personId', ids: string[]): Promise<(id: string) => Link[]> {
    const links = new Map<string | null, Link[]>()
    for (const table of [activation, endedActivation]) {
      const rows = await this.inBatches(ids, ({ db }, batch) =>
        db
          .select({
            memberId: table[member],
            targetId: sql<string>`coalesce(area_id, group_id)`,
            isArea: sql<boolean>`area_id is not null`,
            siteId: table.siteId,
            isPrimary: 'isPrimary' in table ? table.isPrimary : sql<boolean>`false`,
            isEnded: sql<boolean>`${table === endedActivation}::boolean`,
          })
          .from(table)
          .where(isAnyOf(table[member], batch)),
      )
      await forEachPaced(rows, (row) => links.set(row.memberId, [...(links.get(row.memberId) ?? []), row]))
    }
    return (id) => links.get(id) ?? []
  }
}

function isAmong(compare: 'lower' | 'fold', column: SQLWrapper, values: string[]): SQL {
  const form = sql.raw(compare)
  return sql`${form}(${column}) in (select ${form}(given) from unnest(${texts(values)}) given)`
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
    db
      .select({ personId })
      .from(person)
      .where(sql`${person.email} = any(${texts(batch)})`),
  )
  const byName = await loader.atOnce(names, ({ db }, batch) =>
    db
      .select({ personId })
      .from(person)
      .where(isAmong('fold', person.name, batch)),
  )
  return distinct([...holderIds, ...[...byEmail, ...byName].map((row) => row.personId)])
}

export async function loadRegister(context: WaitingContext, drafts: RowDraft[]): Promise<Register> {
  const loader = new Loader(context)
  const fobs = await loader.inBatches(
    distinct(drafts.flatMap(({ values }) => values.keycodes)),
    ({ db }, batch) =>
      db
        .select()
        .from(fob)
        .where(sql`${fob.keycode} = any(${texts(batch)})`),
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
    db.select().from(person).where(isAnyOf(person.personId, batch)),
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
