import { STOCK_STATE_LABELS } from '#contracts/stockroom.ts'
import { udnApi, udnBatchApi } from '#contracts/udns.ts'
import { DEVICE_TYPE_NAMES, DEVICE_TYPES } from '#domain/hardware/device-types.ts'
import { UDN_STATUS_LABELS } from '#domain/hardware/udn-status.ts'
import { formatInstant } from '#domain/time/time-zones.ts'
import { staffRead } from '#modules/identity/index.ts'
import { handleWaiting } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { handleWaitingExport } from '#platform/records/export-list.ts'
import { impersonal } from '#platform/records/personal-part.ts'
import { finishBatch, generateBatch } from './generate.ts'
import { printLabels } from './labels.ts'
import { listBatches, listUnits, readBatch, readTotals } from './read-register.ts'
import { readUdn, readUdnFile } from './read-udns.ts'
import { inRegister } from './register-work.ts'
import { traceUnit } from './trace.ts'
import { updateStatus } from './update-status.ts'

export const udnsManifest: Manifest = {
  name: 'udns',
  personalData: impersonal(null, 'udn_batch', 'udn_change', 'udn_device'),
  handlers: [
    handleWaiting(udnApi.deviceTypes, async () =>
      DEVICE_TYPE_NAMES.map((deviceType) => {
        const { label, prefix } = DEVICE_TYPES[deviceType]
        return { deviceType, name: label, prefix }
      }),
    ),
    handleWaiting(udnApi.totals, staffRead(readTotals)),
    handleWaiting(udnApi.list, staffRead(listUnits)),
    handleWaiting(udnApi.lookUp, staffRead(traceUnit)),
    handleWaiting(udnApi.labels, printLabels),
    handleWaiting(udnApi.updateStatus, (context, input) => {
      const readings = input.udns.map((text, index) => readUdn(text, index + 1))
      return inRegister(context, (work) => updateStatus(work, readings, input))
    }),
    handleWaiting(udnApi.importStatus, async (context, input) => {
      const readings = await readUdnFile((await context.readUpload()).bytes)
      return inRegister(context, (work) => updateStatus(work, readings, input))
    }),
    handleWaiting(udnBatchApi.list, staffRead(listBatches)),
    handleWaiting(udnBatchApi.get, staffRead(readBatch)),
    handleWaiting(udnBatchApi.generate, generateBatch),
    handleWaitingExport(udnApi.list, staffRead(listUnits), {
      title: 'UDN devices',
      entity: 'udn_device',
      columns: {
        UDN: (it) => it.udn,
        Type: (it) => DEVICE_TYPES[it.deviceType].label,
        Status: (it) => UDN_STATUS_LABELS[it.status],
        Batch: (it) => it.batchNumber,
        'Held by': (it) => it.holderName,
        State: (it) => it.stockState && STOCK_STATE_LABELS[it.stockState],
      },
    }),
    handleWaitingExport(udnBatchApi.list, staffRead(listBatches), {
      title: 'UDN batches',
      entity: 'udn_batch',
      columns: {
        Batch: (it) => it.batchNumber,
        Type: (it) => DEVICE_TYPES[it.deviceType].label,
        Quantity: (it) => it.quantity,
        First: (it) => it.firstUdn,
        Last: (it) => it.lastUdn,
        Skipped: (it) => it.skippedCount,
        Note: (it) => it.note,
        Generated: (it) => formatInstant(it.createdAt),
        By: (it) => it.createdBy,
      },
    }),
  ],
  jobs: [finishBatch],
}
