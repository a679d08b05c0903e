import { commDeviceApi as api } from '#contracts/comm-devices.ts'
import { issueCode } from '#modules/fleet/index.ts'
import { handle, handleWaiting } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { impersonal } from '#platform/records/personal-part.ts'
import { exportCommDevices } from './export-comm-devices.ts'
import { listCommDevices, listForMap, readCommDevice } from './read-comm-devices.ts'
import { commDeviceSource } from './search-source.ts'
import { transfer } from './transfer.ts'
import { commDevices, createCommDevice, deleteCommDevice, updateCommDevice } from './write-comm-devices.ts'

export const commDevicesManifest: Manifest = {
  name: 'comm-devices',
  personalData: impersonal('COMMDEVICE_READ', 'comm_device'),
  transfer,
  handlers: [
    handle(api.list, listCommDevices),
    exportCommDevices,
    handle(api.get, readCommDevice),
    handle(api.create, async (context, input) =>
      readCommDevice(context, await createCommDevice(context, input)),
    ),
    handle(api.update, async (context, input) =>
      readCommDevice(context, await updateCommDevice(context, input)),
    ),
    handle(api.usage, (context, { commDeviceId }) => commDevices.usage(context, commDeviceId)),
    handle(api.remove, deleteCommDevice),
    handleWaiting(api.map, async ({ platform, transaction }) => ({
      tiles: platform.config.mapTiles ?? null,
      datums: await transaction(listForMap),
    })),
    handleWaiting(api.productionSetup, ({ platform, transaction }, input) =>
      transaction(async (context) => {
        const row = await updateCommDevice(context, { ...input, setUpAt: context.now })
        const enrolment = await issueCode(context, row, platform)
        return { ...(await readCommDevice(context, row)), enrolment }
      }),
    ),
  ],
  searchSources: [commDeviceSource],
}
