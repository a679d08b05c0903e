import { firmwareApi as api, firmwareProgressed } from '#contracts/firmware.ts'
import { DEVICE_TYPE_NAMES, DEVICE_TYPES } from '#domain/hardware/device-types.ts'
import { CHANNEL_LABELS, UPDATE_FAILURE_LABELS, UPDATE_STATE_LABELS } from '#domain/hardware/firmware.ts'
import { DEVICE_STATUS_LABELS } from '#domain/hardware/health.ts'
import { formatInstant } from '#domain/time/time-zones.ts'
import { handle, handleWaiting } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { handleExport } from '#platform/records/export-list.ts'
import { impersonal } from '#platform/records/personal-part.ts'
import { STAYS, WITH_SITE } from '#platform/records/transfer-part.ts'
import { listImages } from './images.ts'
import { listDevices } from './read-devices.ts'
import { listUpdates } from './read-updates.ts'
import { releaseHandlers } from './release-handlers.ts'
import { cancelChosen, installChosen, stageUpdates } from './write-updates.ts'

export const firmwareManifest: Manifest = {
  name: 'firmware',
  personalData: {
    ...impersonal('FIRMWARE_UPDATE', 'firmware_update'),
    ...impersonal(null, 'firmware_beta_client', 'firmware_image'),
  },
  transfer: { tables: { firmware_update: WITH_SITE, firmware_beta_client: STAYS } },
  handlers: [
    handleWaiting(api.deviceTypes, async () =>
      DEVICE_TYPE_NAMES.map((deviceType) => ({ deviceType, name: DEVICE_TYPES[deviceType].label })),
    ),
    handle(api.images, listImages),
    ...releaseHandlers,
    handle(api.devices, listDevices),
    handle(api.updates, listUpdates),
    handle(api.stage, stageUpdates),
    handle(api.install, installChosen),
    handle(api.cancel, cancelChosen),
    handleExport(api.images, listImages, {
      title: 'Firmware images',
      entity: 'firmware_image',
      columns: {
        Type: (it) => DEVICE_TYPES[it.deviceType].label,
        Version: (it) => it.firmwareVersion,
        Channel: (it) => CHANNEL_LABELS[it.channel],
        Published: (it) => formatInstant(it.createdAt),
        Bytes: (it) => it.byteCount,
        'SHA-256': (it) => it.sha256,
        Notes: (it) => it.notes,
      },
    }),
    handleExport(api.devices, listDevices, {
      title: 'Firmware versions',
      entity: 'controller',
      columns: {
        Device: (it) => it.deviceName,
        Type: (it) => DEVICE_TYPES[it.deviceType].label,
        UDN: (it) => it.udn,
        Site: (it) => it.siteName,
        Controller: (it) => it.controllerName,
        State: (it) => DEVICE_STATUS_LABELS[it.status],
        Runs: (it) => it.firmwareVersion,
        'Why withdrawn': (it) => it.withdrawalReason,
        Latest: (it) => it.latestVersion,
        'On its way': (it) => it.pendingVersion,
      },
    }),
    handleExport(api.updates, listUpdates, {
      title: 'Firmware updates',
      entity: 'controller',
      columns: {
        Device: (it) => it.deviceName,
        UDN: (it) => it.udn,
        Site: (it) => it.siteName,
        From: (it) => it.fromVersion,
        To: (it) => it.toVersion,
        State: (it) => UPDATE_STATE_LABELS[it.state],
        Failure: (it) => it.failure && UPDATE_FAILURE_LABELS[it.failure],
        Asked: (it) => formatInstant(it.createdAt, it.timeZone),
        'Asked by': (it) => it.requestedBy,
      },
    }),
  ],
  feeds: [firmwareProgressed],
}
