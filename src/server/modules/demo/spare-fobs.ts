import { and, eq, isNotNull, isNull } from 'drizzle-orm'
import { activate, endAllActivations } from '#modules/activations/index.ts'
import { createCloudFobs, createFob, updateFob } from '#modules/credentials/index.ts'
import { addMs, DAY_MS } from '#platform/clock.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { only } from '#platform/errors.ts'
import { client } from '#schema/clients.ts'
import { fob } from '#schema/credentials.ts'
import { area } from '#schema/sites.ts'
import { SeededChoices } from './seeded-choices.ts'

const DAYS_LEFT = [9, 9, 9, 16, 23, 23]

/** A drawer of cloud fobs, one of them lent and back, and some tenancies that are about to end. */
export async function addSpareAndExpiringFobs(work: ClientWork): Promise<void> {
  const { db, now } = work
  const choices = new SeededChoices('cloud')
  await db.update(client).set({ cloudTokenPrefix: 'CALDER' }).where(eq(client.clientId, work.clientId))
  const { datums } = await createCloudFobs(work, {
    keycodes: Array.from({ length: 8 }, () => choices.keycode()),
  })

  const { areaId } = only(await db.select().from(area).where(isNull(area.parentAreaId)).orderBy(area.name))
  await activate(work, { fobId: only(datums).fobId, areaId, notes: 'For the lift engineer' })
  const { fobId } = await createFob(work, {
    keycode: choices.keycode(),
    reference: 'Visitor 1',
    areaId,
    notes: 'Kept at reception',
  })
  await endAllActivations(work, { fobId })

  const open = and(
    isNotNull(fob.personId),
    isNull(fob.validTo),
    isNull(fob.validFrom),
    eq(fob.status, 'live'),
  )
  const held = await db.select().from(fob).where(open).orderBy(fob.name).offset(20).limit(DAYS_LEFT.length)
  for (const [index, row] of held.entries()) {
    const validTo = addMs(now, (DAYS_LEFT[index] ?? 0) * DAY_MS).slice(0, 10)
    await updateFob(work, { fobId: row.fobId, validTo })
  }
}
