import { commDeviceApi } from '#contracts/hardware.ts'
import { handleExport } from '#platform/records/export-list.ts'
import { listCommDevices } from './comm-devices.ts'

export const exportCommDevices = handleExport(commDeviceApi.list, listCommDevices, {
  title: 'Comm devices',
  entity: 'comm_device',
  columns: {
    Name: (it) => it.name,
    Area: (it) => it.areaName,
    Controllers: (it) => it.controllerCount,
  },
})
