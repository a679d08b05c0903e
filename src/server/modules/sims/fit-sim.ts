import { eq, sql } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Page } from '#contracts/core/lists.ts'
import type { OfferedSim, simApi } from '#contracts/sims.ts'
import { handoverTo, type Place, recordFromInstaller, type StockWork } from '#modules/stockroom/index.ts'
import { sameText } from '#platform/database/columns.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { invalid, notFound, only } from '#platform/errors.ts'
import { searchIn } from '#platform/records/list.ts'
import { commDevice } from '#schema/comm-devices.ts'
import { sim, simNetworkProvider, simType } from '#schema/sims.ts'
import { IS_FITTED } from './read-sims.ts'
import { checkReference, type SimRow, sims } from './write-sims.ts'

type HandedOver = Pick<SimRow, 'reference' | 'iccid' | 'phoneNumber' | 'dataNumber' | 'pinSealed'> &
  Record<'provider' | 'type', string | null>

/** The client's SIMs, and the spares of an installer who is at work in it. */
const OFFERED = sql`(
  select sim_id as "simId", reference, iccid, false as "isInstallers", ${IS_FITTED} as is_fitted from sim
  union all select sim_id, reference, iccid, true, false from installer_sims()) offered`
const SELECT_OFFERED = sql`select "simId", reference, iccid, "isInstallers" from ${OFFERED}`

export async function listAvailableSims(
  { db }: ClientWork,
  { query, per_page }: ParsedInputOf<typeof simApi.available>,
): Promise<Page<OfferedSim>> {
  const where = sql`not is_fitted and ${searchIn(query, sql`reference`, sql`iccid`) ?? sql`true`}`
  const { rows } = await db.execute<OfferedSim>(
    sql`${SELECT_OFFERED} where ${where} order by "isInstallers", natural_key(reference) limit ${per_page}`,
  )
  return { datums: rows, totalCount: await db.$count(OFFERED, where) }
}

export async function readOfferedSim({ db }: ClientWork, { simId }: { simId: string }): Promise<OfferedSim> {
  const { rows } = await db.execute<OfferedSim>(sql`${SELECT_OFFERED} where "simId" = ${simId}`)
  if (!rows[0]) throw notFound('SIM')
  return rows[0]
}

/**
 * Claims a spare SIM, or refuses on `property`. An installer's own moves to the customer, and keeps its id. Call it when
 * a comm device's `simId` changes, and then write that in the same transaction. Taking a SIM out needs no call.
 */
export async function fitSim(
  work: StockWork,
  { simId, property, place }: { simId: string; property: string; place: Place },
): Promise<void> {
  const { rows } = await work.db.execute<{ taken: HandedOver | null }>(
    sql`select take_installer_sim(${simId}, ${handoverTo(work, place)}) as taken`,
  )
  const { taken } = only(rows)
  if (taken) {
    await work.wholeClient((whole) => adopt(whole, simId, taken, property))
    return recordFromInstaller(work, 'sim', [{ identifier: taken.iccid, place }])
  }

  if ((await work.db.$count(sim, eq(sim.simId, simId))) === 0) throw invalid(property, 'SIM not found')
  await work.wholeClient(async ({ db }) => {
    // The second of two claims waits here, and then finds the first's comm device.
    const held = await db.select().from(sim).where(eq(sim.simId, simId)).for('update')
    if (held.length === 0) throw invalid(property, 'SIM not found')
    if ((await db.$count(commDevice, eq(commDevice.simId, simId))) > 0)
      throw invalid(property, 'SIM is already in another comm device')
  })
}

/** It keeps its provider and type where the customer has ones of the same name. */
async function adopt(
  work: ClientWork,
  simId: string,
  { provider, type, ...values }: HandedOver,
  property: string,
): Promise<void> {
  const { db } = work
  if ((await db.$count(sim, eq(sim.iccid, values.iccid))) > 0)
    throw invalid(property, 'The customer already has a SIM with this ICCID')
  const [ownProvider] = await db
    .select()
    .from(simNetworkProvider)
    .where(sameText(simNetworkProvider.name, provider ?? ''))
  const [ownType] = await db
    .select()
    .from(simType)
    .where(sameText(simType.name, type ?? ''))
  await sims.insert(work, {
    ...values,
    simId,
    reference: (await checkReference(work, values)).valid ? values.reference : values.iccid,
    simNetworkProviderId: ownProvider?.simNetworkProviderId,
    simTypeId: ownType?.simTypeId,
  })
}
