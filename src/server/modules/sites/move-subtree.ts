import { and, eq, ne, sql } from 'drizzle-orm'
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core'
import { AREA_SEPARATOR, type areaApi, MAX_DEPTH } from '#contracts/areas.ts'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import { allOf, amountOf } from '#domain/words.ts'
import { isAnyOf, sameText, uuidArray } from '#platform/database/columns.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { conflict, invalid } from '#platform/errors.ts'
import { findRow, referencedRow } from '#platform/records/references.ts'
import { camera } from '#schema/cameras.ts'
import { commDevice } from '#schema/comm-devices.ts'
import { handset } from '#schema/door-entry.ts'
import { groupGrant } from '#schema/groups.ts'
import { controller, door, node } from '#schema/hardware.ts'
import { noticeBoard } from '#schema/notice-boards.ts'
import { sitePlan } from '#schema/site-plans.ts'
import { area } from '#schema/sites.ts'
import { typeAllowedUnder } from './area-rules.ts'
import { type AreaRow, areas } from './area-store.ts'

interface AreaMove {
  /** The area and all that are under it. */
  areaIds: string[]
  fromSiteId: string
  toSiteId: string
}

const refuse = (message: string): Error => invalid('parentAreaId', message)

/** Moves the areas alone. If their site changes, the caller brings their activations along. */
export async function moveSubtree(
  work: ClientWork,
  { areaId, parentAreaId, version }: ParsedInputOf<typeof areaApi.move>,
): Promise<AreaMove> {
  const fromSiteId = (await findRow(work, area, areaId)).siteId
  const toSiteId = (await referencedRow(work, area, parentAreaId, 'parentAreaId')).siteId
  // Every change to a tree locks its site, so two moves cannot make a cycle between them.
  for (const siteId of [fromSiteId, toSiteId].toSorted()) await areas.lock(work, siteId)
  const row = await areas.lock(work, areaId, version)
  const parent = await findRow(work, area, parentAreaId)
  if (row.siteId !== fromSiteId || parent.siteId !== toSiteId)
    throw conflict('Someone else has just moved one of these areas. Nothing was saved')

  // This lock also holds off any door, grant or activation that is being added to one of them.
  const subtree = await work.db
    .select({ areaId: area.areaId, path: area.path })
    .from(area)
    .where(and(eq(area.siteId, fromSiteId), sql`${areaId} = any(${area.path})`))
    .for('update')
  const areaIds = subtree.map((it) => it.areaId)
  const deepest = subtree.reduce((most, it) => Math.max(most, it.path.length), 0)
  await checkPlace(work, row, parent, deepest - row.path.length + 1)
  if (fromSiteId !== toSiteId) await checkFreeToLeave(work, row, areaIds)

  const path = [...parent.path, areaId]
  const fullName = parent.fullName + AREA_SEPARATOR + row.name
  await areas.update(work, row, { parentAreaId, siteId: toSiteId, path, fullName })
  await work.db
    .update(area)
    .set({
      siteId: toSiteId,
      path: sql`${uuidArray(path)} || (${area.path})[${row.path.length + 1}::int:]`,
      fullName: sql`${fullName} || substr(${area.fullName}, length(${row.fullName}) + 1)`,
    })
    .where(and(isAnyOf(area.areaId, areaIds), ne(area.areaId, areaId)))
  return { areaIds, fromSiteId, toSiteId }
}

async function checkPlace(work: ClientWork, row: AreaRow, parent: AreaRow, height: number): Promise<void> {
  if (!row.parentAreaId) throw refuse(`${row.name} is a site, so it cannot be put under another area`)
  if (parent.path.includes(row.areaId))
    throw refuse(`${row.name} cannot be moved into itself, or under one of its own sub-areas`)
  if (parent.path.length + height > MAX_DEPTH) throw refuse(`Areas can be at most ${MAX_DEPTH} levels deep`)
  await typeAllowedUnder(work, parent, row.areaTypeId, 'parentAreaId')
  const isNamesake = and(
    eq(area.parentAreaId, parent.areaId),
    sameText(area.name, row.name),
    ne(area.areaId, row.areaId),
  )
  if ((await work.db.$count(area, isNamesake)) > 0)
    throw refuse(`${parent.name} already has an area called ${row.name}. Rename one of them first`)
}

async function checkFreeToLeave(work: ClientWork, row: AreaRow, areaIds: string[]): Promise<void> {
  async function countIn(table: PgTable & { areaId: PgColumn }, noun: string): Promise<string[]> {
    const count = await work.wholeClient(({ db }) => db.$count(table, isAnyOf(table.areaId, areaIds)))
    return count === 0 ? [] : [amountOf(count, noun)]
  }
  const hardware = [
    ...(await countIn(door, 'door')),
    ...(await countIn(controller, 'controller')),
    ...(await countIn(commDevice, 'comm device')),
    ...(await countIn(node, 'bus device')),
    ...(await countIn(handset, 'handset')),
    ...(await countIn(camera, 'camera')),
    ...(await countIn(sitePlan, 'site plan')),
    ...(await countIn(noticeBoard, 'notice board')),
  ]
  if (hardware.length > 0) {
    const list = allOf(hardware)
    throw refuse(`${row.name} has ${list}, and hardware cannot move to another site`)
  }
  const [grants] = await countIn(groupGrant, 'group grant')
  if (grants)
    throw refuse(
      `${row.name}, or an area under it, is named by ${grants}. Take it out of those groups before it changes site`,
    )
}
