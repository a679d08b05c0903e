import { randomUUID } from 'node:crypto'
import { eq } from 'drizzle-orm'
import { AREA_SEPARATOR } from '#contracts/areas.ts'
import type { blockApi } from '#contracts/blocks.ts'
import type { OutputOf, ParsedInputOf } from '#contracts/core/endpoint.ts'
import { readNamePattern } from '#domain/areas/name-pattern.ts'
import { someOf } from '#domain/words.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { invalid } from '#platform/errors.ts'
import { findRow } from '#platform/records/references.ts'
import { area } from '#schema/sites.ts'
import { typeAllowedUnder } from './area-rules.ts'
import { lockParent } from './create-area.ts'
import { insertAreas } from './insert-many-areas.ts'

export async function planAreas(
  work: ClientWork,
  { areaId, ...pattern }: ParsedInputOf<typeof blockApi.planAreas>,
): Promise<OutputOf<typeof blockApi.planAreas>> {
  await findRow(work, area, areaId)
  const reading = readNamePattern(pattern)
  if (!('names' in reading)) throw invalid(reading.property, reading.message)
  const siblings = await work.db.select({ name: area.name }).from(area).where(eq(area.parentAreaId, areaId))
  const taken = new Set(siblings.map(({ name }) => name.toLowerCase()))
  return { areas: reading.names.map((name) => ({ name, isTaken: taken.has(name.toLowerCase()) })) }
}

export async function createAreas(
  work: ClientWork,
  { areaTypeId, skipTaken, ...pattern }: ParsedInputOf<typeof blockApi.createAreas>,
): Promise<OutputOf<typeof blockApi.createAreas>> {
  await findRow(work, area, pattern.areaId)
  const parent = await lockParent(work, pattern.areaId)
  await typeAllowedUnder(work, parent, areaTypeId)

  const planned = (await planAreas(work, pattern)).areas
  const taken = planned.filter((it) => it.isTaken).map((it) => it.name)
  if (taken.length > 0 && (!skipTaken || taken.length === planned.length)) {
    const names = someOf(taken)
    throw invalid('first', `${parent.name} already has ${names}`)
  }

  const areas = planned.flatMap(({ name, isTaken }) => (isTaken ? [] : { areaId: randomUUID(), name }))
  await insertAreas(
    work,
    areas.map(({ areaId, name }) => ({
      areaId,
      name,
      areaTypeId,
      siteId: parent.siteId,
      parentAreaId: parent.areaId,
      path: [...parent.path, areaId],
      fullName: parent.fullName + AREA_SEPARATOR + name,
    })),
  )
  return { areas }
}
