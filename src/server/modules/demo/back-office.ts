import { and, eq, isNotNull } from 'drizzle-orm'
import type { DeviceType } from '#domain/hardware/device-types.ts'
import type { RmaFault } from '#domain/hardware/rma-flow.ts'
import { udnNumber } from '#domain/hardware/udn-range.ts'
import { hexOf } from '#domain/identifiers/keycode.ts'
import { addRma, closeRma, diagnoseRma, receiveRma, replaceRma } from '#modules/rmas/index.ts'
import { receiveHardware } from '#modules/stockroom/index.ts'
import {
  type RegisterWork,
  registerWork,
  reserveBatch,
  setStatus,
  within,
  writeChunk,
} from '#modules/udns/index.ts'
import { addMs, DAY_MS } from '#platform/clock.ts'
import type { OpenWork } from '#platform/database/work.ts'
import { only } from '#platform/errors.ts'
import { user } from '#schema/identity.ts'
import { reader } from '#schema/wiring.ts'

const BATCHES: [DeviceType, quantity: number, dispatched: number, daysAgo: number, note: string][] = [
  ['reader', 160, 150, 300, 'Works order 2207'],
  ['dc2', 80, 64, 240, 'Works order 2231'],
  ['reader', 100, 45, 120, 'Works order 2290, with the new gasket'],
  ['communicator', 40, 0, 3, 'Works order 2344'],
]

const RETURNS: [udn: string, daysAgo: number, symptom: string, RmaFault][] = [
  ['04000012', 64, 'Stops reading after heavy rain.', 'water'],
  ['41000009', 31, 'The second lock stays released.', 'relay'],
  ['0400004B', 18, 'Misted up inside, and the light flickers.', 'water'],
]
const SPARES = ['040000F1', '040000F2', '040000F3', '41000045']

const daysBefore = (work: RegisterWork, days: number): RegisterWork => ({
  ...work,
  now: addMs(work.now, -days * DAY_MS),
})

async function addBatches(work: RegisterWork): Promise<void> {
  for (const [deviceType, quantity, dispatched, daysAgo, note] of BATCHES) {
    const { udnBatchId, firstUdn } = await reserveBatch(daysBefore(work, daysAgo), {
      deviceType,
      quantity,
      note,
    })
    await writeChunk(work.db, udnBatchId)
    if (dispatched === 0) continue
    const udns = Array.from({ length: quantity }, (_, index) => hexOf(udnNumber(firstUdn) + index))
    await setStatus(daysBefore(work, daysAgo - 14), udns, 'tested', 'Passed on the bench')
    await setStatus(
      daysBefore(work, daysAgo - 30),
      udns.slice(0, dispatched),
      'dispatched',
      'To the distributor',
    )
  }
}

/** Batches of UDNs, three units that the installer has sent back, and an RMA for a reader that is still on its door. */
export async function addBackOffice(open: OpenWork): Promise<void> {
  const account = async (username: string) =>
    only(await open.db.select().from(user).where(eq(user.username, username)))
  const work = await registerWork(open, await account('staff'))
  const installer = await account('installer')
  await addBatches(work)
  await within(daysBefore(work, 90), work.provider.clientId, (inside) => receiveHardware(inside, SPARES))
  const bought = RETURNS.map(([udn]) => udn)
  await within(daysBefore(work, 180), installer.clientId, (inside) =>
    receiveHardware({ ...inside, actor: installer }, bought),
  )

  for (const [index, [udn, daysAgo, symptom, fault]] of RETURNS.entries()) {
    const { rmaId } = await addRma(daysBefore(work, daysAgo), { udn, symptom })
    await receiveRma(daysBefore(work, daysAgo - 3), { rmaId })
    await diagnoseRma(daysBefore(work, daysAgo - 4), { rmaId, fault })
    if (index > 0) continue
    await replaceRma(daysBefore(work, daysAgo - 5), { rmaId, replacementUdn: only(SPARES) })
    await closeRma(daysBefore(work, daysAgo - 6), { rmaId, outcome: 'scrapped' })
  }
  const isOwners = and(eq(reader.clientId, (await account('owner')).clientId), isNotNull(reader.udn))
  const { udn } = only(await open.db.select().from(reader).where(isOwners).orderBy(reader.udn))
  await addRma(work, {
    udn: udn ?? '',
    symptom: 'Its sounder has gone quiet. It still reads fobs.',
    reference: 'Job 8841',
  })
}
