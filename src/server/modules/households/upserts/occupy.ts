import { and, eq, isNotNull, or, type SQL, sql } from 'drizzle-orm'
import { activate, endActivationsWhere } from '#modules/activations/index.ts'
import { type AreaRow, areas } from '#modules/sites/index.ts'
import { isAnyOf } from '#platform/database/columns.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { forbidden } from '#platform/errors.ts'
import { activation } from '#schema/activations.ts'
import { fob } from '#schema/credentials.ts'
import { area } from '#schema/sites.ts'
import { passToSite } from '../follow-to-site.ts'
import { findMembers, type Members, requireAllTheirs } from '../members.ts'
import { moveHousehold } from '../move-household.ts'
import { endResidence } from '../move-out.ts'

// Another system has the last word on the areas that have an external id. Groups and other areas are the office's.

type PersonRow = Members['people'][number]

const isTheirs = ({ personId }: PersonRow): SQL =>
  sql`(${or(eq(activation.personId, personId), sql`${activation.fobId} = any(array(select fob_id from fob where person_id = ${personId}))`)})`

/** Their activations and their fobs' to such areas, a fob's home first and then the oldest. */
function readHeld({ db }: ClientWork, row: PersonRow) {
  return db
    .select({ area, fobId: activation.fobId, isPrimary: activation.isPrimary })
    .from(activation)
    .innerJoin(area, eq(area.areaId, activation.areaId))
    .where(and(isTheirs(row), isNotNull(area.externalId)))
    .orderBy(sql`${activation.isPrimary} desc`, activation.dateAdded)
}

/** Leaves a person with these of them and no others. The first is their home, and with none they move out. */
export async function occupy(work: ClientWork, row: PersonRow, wanted: readonly AreaRow[]): Promise<void> {
  const held = await readHeld(work, row)
  // To leave a hidden one in force, and report success, would leave their old door open to them.
  if (work.siteIds && (await work.wholeClient((whole) => readHeld(whole, row))).length > held.length)
    throw forbidden(`${row.name} has a home beyond your sites, so you cannot move them`)

  const [home] = wanted
  const given = held.filter((it) => !wanted.some(({ areaId }) => areaId === it.area.areaId))
  const left = [...new Map(given.map((it) => [it.area.areaId, it.area])).values()]
  const emptied = await emptiedBy(work, row, left)
  if (!home) return moveOut(work, row, left, emptied)

  for (const { areaId } of wanted) {
    if (!held.some((it) => it.area.areaId === areaId && !it.fobId))
      await activate(work, { personId: row.personId, areaId })
  }
  for (const { fobId, isPrimary } of given) {
    if (fobId && isPrimary) await activate(work, { fobId, areaId: home.areaId, primary: true })
  }
  if (left.length === 0) return
  const leftIds = left.map(({ areaId }) => areaId)
  await endActivationsWhere(work, sql`${isTheirs(row)} and ${isAnyOf(activation.areaId, leftIds)}`)

  const isNewHome = !held.some((it) => it.area.areaId === home.areaId)
  for (const { from, spares } of emptied) {
    const isLikeForLike = isNewHome && from.areaTypeId === home.areaTypeId
    if (isLikeForLike)
      await moveHousehold(work, { areaId: from.areaId, toAreaId: home.areaId, personIds: [] })
    else await endResidence(work, from, { people: [], fobs: spares })
  }
  for (const { siteId } of left)
    await passToSite(work, { areaIds: [home.areaId], fromSiteId: siteId, toSiteId: home.siteId })
}

type Emptied = { from: AreaRow; spares: Members['fobs'] }[]

/** The areas that they are the last to leave, and that have fobs which nobody holds. Those are the household's. */
async function emptiedBy(work: ClientWork, row: PersonRow, left: readonly AreaRow[]): Promise<Emptied> {
  const emptied: Emptied = []
  for (const from of left) {
    await areas.lock(work, from.areaId)
    const { people, fobs } = await findMembers(work, from.areaId)
    const spares = fobs.filter(({ personId }) => !personId)
    if (spares.length === 0 || people.some(({ personId }) => personId !== row.personId)) continue
    // Someone who took a garage before this flat is not among its members, but lives here all the same.
    const isOtherTenant = sql`${activation.personId} in (
      select person_id from person where external_id is not null and person_id <> ${row.personId})`
    if ((await work.db.$count(activation, and(eq(activation.areaId, from.areaId), isOtherTenant))) > 0)
      continue
    await requireAllTheirs(work, { people: [], fobs: spares })
    emptied.push({ from, spares })
  }
  return emptied
}

async function moveOut(work: ClientWork, row: PersonRow, [home]: AreaRow[], emptied: Emptied): Promise<void> {
  if (!home) return
  const own = await work.db.select().from(fob).where(eq(fob.personId, row.personId))
  const members = { people: [row], fobs: [...own, ...emptied.flatMap(({ spares }) => spares)] }
  await requireAllTheirs(work, members)
  await endResidence(work, home, members)
}
