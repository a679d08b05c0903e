import { and, eq, isNull, type SQL, sql } from 'drizzle-orm'
import type { areaTypeApi } from '#contracts/areas.ts'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Problem } from '#contracts/core/problems.ts'
import { takeTurn } from '#platform/database/take-turn.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { conflict, Invalid, invalid, notFound } from '#platform/errors.ts'
import { requireEverySite } from '#platform/http/actor.ts'
import { RecordStore } from '#platform/records/record-store.ts'
import { findRow } from '#platform/records/references.ts'
import { area, areaType } from '#schema/sites.ts'
import { TYPES_TURN } from './area-rules.ts'

type TypeRow = typeof areaType.$inferSelect
type Changes = Omit<ParsedInputOf<typeof areaTypeApi.update>, 'areaTypeId' | 'version'>

export const TYPE_NAME_IN_USE = 'Name is already used by another area type'
const LAST_FOR_SITES = 'is the only type that a site can have'

export const areaTypes = new RecordStore(areaType, {
  label: (row) => row.name,
  clashes: { area_type_name_unique: { property: 'name', message: TYPE_NAME_IN_USE } },
})

export async function createAreaType(
  work: ClientWork,
  { parentAreaTypeIds = [], ...input }: ParsedInputOf<typeof areaTypeApi.create>,
): Promise<TypeRow> {
  const all = await holdTypes(work)
  const parents = typesAmong(all, parentAreaTypeIds, 'parentAreaTypeIds')
  const row = await areaTypes.insert(work, {
    name: input.name,
    position: (all.at(-1)?.position ?? 0) + 1,
    canBePrimary: input.canBePrimary ?? false,
    canHaveDoors: input.canHaveDoors ?? true,
    canHaveTokens: input.canHaveTokens ?? true,
    subAreaTypeIds: typesAmong(all, input.subAreaTypeIds ?? [], 'subAreaTypeIds').map((it) => it.areaTypeId),
  })
  for (const parent of parents)
    await areaTypes.update(work, parent, { subAreaTypeIds: [...parent.subAreaTypeIds, row.areaTypeId] })
  return row
}

export async function updateAreaType(
  work: ClientWork,
  { areaTypeId, version, ...changes }: ParsedInputOf<typeof areaTypeApi.update>,
): Promise<TypeRow> {
  await findRow(work, areaType, areaTypeId)
  const all = await holdTypes(work)
  const before = await areaTypes.lock(work, areaTypeId, version)
  const subTypes = changes.subAreaTypeIds && typesAmong(all, changes.subAreaTypeIds, 'subAreaTypeIds')

  const problems = await findStranded(work, all, before, changes)
  if (problems.length > 0) throw new Invalid(problems)
  if (changes.canBePrimary === false && isLastForSites(all, before))
    throw invalid('canBePrimary', `${before.name} ${LAST_FOR_SITES}`)
  return areaTypes.update(work, before, { ...changes, subAreaTypeIds: subTypes?.map((it) => it.areaTypeId) })
}

export async function deleteAreaType(
  work: ClientWork,
  { areaTypeId }: { areaTypeId: string },
): Promise<void> {
  await findRow(work, areaType, areaTypeId)
  const all = await holdTypes(work)
  const row = await areaTypes.lock(work, areaTypeId)
  await areaTypes.remove(work, row)
  if (isLastForSites(all, row)) throw conflict(`${row.name} cannot be deleted, as it ${LAST_FOR_SITES}`)
  for (const other of all.filter((it) => it.areaTypeId !== areaTypeId))
    await areaTypes.update(work, other, {
      subAreaTypeIds: other.subAreaTypeIds.filter((id) => id !== areaTypeId),
    })
}

/** Types name one another with no foreign key, so changes to them take turns. */
async function holdTypes(work: ClientWork): Promise<TypeRow[]> {
  requireEverySite(work, 'Area types')
  await takeTurn(work, TYPES_TURN)
  return work.db.select().from(areaType).orderBy(areaType.position)
}

function typesAmong(all: readonly TypeRow[], ids: readonly string[], property: string): TypeRow[] {
  const found = all.filter(({ areaTypeId }) => ids.includes(areaTypeId))
  if (found.length < new Set(ids).size) throw invalid(property, notFound('area type').message)
  return found
}

function isLastForSites(all: readonly TypeRow[], row: TypeRow): boolean {
  return row.canBePrimary && all.filter((it) => it.canBePrimary).length === 1
}

async function findStranded(
  { db }: ClientWork,
  all: readonly TypeRow[],
  row: TypeRow,
  changes: Changes,
): Promise<Problem[]> {
  const { areaTypeId, name, subAreaTypeIds } = row
  const problems = new Map<string, string[]>()
  async function check(property: string, type: TypeRow, which: SQL, [one, many]: string[]): Promise<void> {
    const count = await db.$count(area, and(eq(area.areaTypeId, type.areaTypeId), which))
    const message =
      count === 1 ? `1 area of type ${type.name} ${one}` : `${count} areas of type ${type.name} ${many}`
    if (count > 0) problems.set(property, [...(problems.get(property) ?? []), message])
  }

  if (changes.canBePrimary === false)
    await check('canBePrimary', row, isNull(area.parentAreaId), ['is a site', 'are sites'])
  if (changes.canHaveDoors === false)
    await check('canHaveDoors', row, sql`area_id in (select area_id from door)`, ['has doors', 'have doors'])
  if (changes.canHaveTokens === false)
    await check('canHaveTokens', row, sql`area_id in (select area_id from activation)`, [
      'has fobs',
      'have fobs',
    ])

  const kept = changes.subAreaTypeIds ?? subAreaTypeIds
  const isUnderOne = sql`parent_area_id in (select above.area_id from area above where above.area_type_id = ${areaTypeId})`
  const under = `under one of type ${name}`
  for (const dropped of all.filter(
    (it) => subAreaTypeIds.includes(it.areaTypeId) && !kept.includes(it.areaTypeId),
  ))
    await check('subAreaTypeIds', dropped, isUnderOne, [`stands ${under}`, `stand ${under}`])

  return [...problems].map(([property, found]) => ({
    property,
    message: `${found.join(', and ')}, so this cannot be turned off`,
  }))
}
