import { releaseApi as api } from '#contracts/firmware-releases.ts'
import { DEVICE_TYPES } from '#domain/hardware/device-types.ts'
import { CHANNEL_LABELS } from '#domain/hardware/firmware.ts'
import { formatInstant } from '#domain/time/time-zones.ts'
import { asStaff } from '#modules/identity/index.ts'
import { type Handler, handleWaiting } from '#platform/http/handler.ts'
import { handleWaitingExport } from '#platform/records/export-list.ts'
import { listBetaClients, setBeta } from './beta-clients.ts'
import { downloadImage, listReleases, readOverview } from './read-releases.ts'
import { promoteImage, uploadImage, withdrawImage } from './write-releases.ts'

export const releaseHandlers: Handler[] = [
  handleWaiting(api.overview, readOverview),
  handleWaiting(api.list, listReleases),
  handleWaiting(api.upload, uploadImage),
  handleWaiting(api.file, downloadImage),
  handleWaiting(api.promote, asStaff(promoteImage)),
  handleWaiting(api.withdraw, asStaff(withdrawImage)),
  handleWaiting(api.betaClients, listBetaClients),
  handleWaiting(api.setBeta, asStaff(setBeta)),
  handleWaitingExport(api.list, listReleases, {
    title: 'Firmware releases',
    entity: 'firmware_image',
    columns: {
      Type: (it) => DEVICE_TYPES[it.deviceType].label,
      Version: (it) => it.firmwareVersion,
      Channel: (it) => CHANNEL_LABELS[it.channel],
      Published: (it) => formatInstant(it.createdAt),
      Devices: (it) => it.runningCount,
      Bytes: (it) => it.byteCount,
      'SHA-256': (it) => it.sha256,
      Notes: (it) => it.notes,
      Withdrawn: (it) => it.withdrawnAt && formatInstant(it.withdrawnAt),
      'Why withdrawn': (it) => it.withdrawalReason,
    },
  }),
]
