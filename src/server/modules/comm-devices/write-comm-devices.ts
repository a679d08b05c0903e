import type { commDeviceApi } from '#contracts/comm-devices.ts'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import { checkMove } from '#modules/hardware/index.ts'
import { fitSim } from '#modules/sims/index.ts'
import { fitHardware, type Place, type StockWork, unfitHardware } from '#modules/stockroom/index.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { RecordStore } from '#platform/records/record-store.ts'
import { referencedRow } from '#platform/records/references.ts'
import { commDevice } from '#schema/comm-devices.ts'
import { area } from '#schema/sites.ts'

type Api = typeof commDeviceApi
export type CommDeviceRow = typeof commDevice.$inferSelect

export const commDevices = new RecordStore(commDevice, {
  label: (row) => row.name,
  clashes: {
    comm_device_imei_unique: { property: 'imei', message: 'IMEI is already used by another comm device' },
  },
})

/** Takes from stock whichever of the two are given. */
async function claim(
  work: StockWork,
  place: Place,
  { udn, simId }: Pick<ParsedInputOf<Api['create']>, 'udn' | 'simId'>,
): Promise<void> {
  if (udn) await fitHardware(work, { udn, types: ['communicator'], property: 'udn', place })
  if (simId) await fitSim(work, { simId, property: 'simId', place })
}

/** Pass a handler's context, so that the stockroom's history names the user. */
export async function createCommDevice(
  work: StockWork,
  input: ParsedInputOf<Api['create']>,
): Promise<CommDeviceRow> {
  const { siteId } = await referencedRow(work, area, input.areaId, 'areaId')
  await claim(work, { siteId, name: input.name }, input)
  return commDevices.insert(work, { ...input, siteId })
}

export async function updateCommDevice(
  work: StockWork,
  { commDeviceId, version, ...changes }: ParsedInputOf<Api['update']> & { setUpAt?: string },
): Promise<CommDeviceRow> {
  const before = await commDevices.lock(work, commDeviceId, version)
  await checkMove(work, before, changes.areaId)
  const { udn = before.udn, simId = before.simId, name = before.name } = changes
  const isSwapped = udn !== before.udn
  await claim(
    work,
    { siteId: before.siteId, name },
    { udn: isSwapped ? udn : null, simId: simId === before.simId ? null : simId },
  )
  if (isSwapped) await unfitHardware(work, before.udn, { place: before })
  // The bench step was for the hardware that has gone.
  return commDevices.update(work, before, { ...(isSwapped && { setUpAt: null }), ...changes })
}

export async function deleteCommDevice(
  work: ClientWork,
  { commDeviceId }: { commDeviceId: string },
): Promise<void> {
  const row = await commDevices.lock(work, commDeviceId)
  await commDevices.remove(work, row)
  await unfitHardware(work, row.udn, { place: row })
}
