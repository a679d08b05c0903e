import { randomUUID } from 'node:crypto'
import { AREA_SEPARATOR } from '#contracts/areas.ts'
import type { blockApi } from '#contracts/blocks.ts'
import type { OutputOf } from '#contracts/core/endpoint.ts'
import { activateMany } from '#modules/activations/index.ts'
import { insertFobs, updateFobs } from '#modules/credentials/index.ts'
import { areas } from '#modules/sites/index.ts'
import { isAnyOf } from '#platform/database/columns.ts'
import { takeTurn } from '#platform/database/take-turn.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { conflict, Invalid } from '#platform/errors.ts'
import { findRow } from '#platform/records/references.ts'
import { fob } from '#schema/credentials.ts'
import { area } from '#schema/sites.ts'
import type { TokenRequest } from './keycodes.ts'
import { planTokens } from './plan-tokens.ts'
import { findStock } from './stock.ts'

export async function createTokens(
  work: ClientWork,
  request: TokenRequest,
): Promise<OutputOf<typeof blockApi.createTokens>> {
  // Two batches must not draw the same fobs, or make the same references.
  await takeTurn(work, 'issuing fobs to areas')
  const top = await findRow(work, area, request.areaId)
  const { siteId } = await areas.lock(work, top.siteId)
  const plan = await planTokens(work, request)
  if (plan.problem) throw new Invalid([plan.problem])

  const fobs = plan.fobs.map(({ problem: _problem, ...it }) => ({ ...it, fobId: it.fobId ?? randomUUID() }))
  const drawn = new Map(plan.fobs.flatMap(({ fobId, reference }) => (fobId ? [[fobId, reference]] : [])))
  await draw(work, siteId, drawn)
  await insertFobs(
    work,
    fobs.flatMap(({ fobId, keycode, reference }) =>
      drawn.has(fobId) ? [] : { fobId, keycode, reference, siteId },
    ),
  )
  await activateMany(
    work,
    fobs.map(({ fobId, reference, areaId, areaName }) => ({
      member: { fobId, personId: null, name: reference, siteId },
      target: { areaId, groupId: null, name: top.fullName + AREA_SEPARATOR + areaName, siteId },
      primary: 'yes',
    })),
  )
  return { issuedAt: work.now, fobs }
}

/** Gives fobs from stock their site and their references, which are by id. */
async function draw(
  work: ClientWork,
  siteId: string,
  references: ReadonlyMap<string, string>,
): Promise<void> {
  const isDrawn = isAnyOf(fob.fobId, [...references.keys()])
  await work.db.select({ held: fob.fobId }).from(fob).where(isDrawn).orderBy(fob.fobId).for('no key update')
  const rows = await findStock(work, siteId, isDrawn)
  if (rows.length < references.size)
    throw conflict('Someone else has just issued one of these fobs. Nothing was saved')
  await updateFobs(
    work,
    rows.map((before) => ({ before, changes: { siteId, reference: references.get(before.fobId) } })),
  )
}
