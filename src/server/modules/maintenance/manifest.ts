import { maintenanceApi as api } from '#contracts/maintenance.ts'
import { typeLabelOf } from '#domain/hardware/concerns.ts'
import { DEVICE_STATUS_LABELS, FAULT_LABELS } from '#domain/hardware/health.ts'
import { formatInstant } from '#domain/time/time-zones.ts'
import { handleWaiting } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { handleWaitingExport } from '#platform/records/export-list.ts'
import { impersonal } from '#platform/records/personal-part.ts'
import { staying } from '#platform/records/transfer-part.ts'
import { listDevices } from './list-devices.ts'
import { sendOfflineReports } from './offline-report.ts'
import { listSites, readSite } from './sites.ts'
import { readTotals } from './totals.ts'

export const maintenanceManifest: Manifest = {
  name: 'maintenance',
  personalData: impersonal(null, 'offline_report'),
  transfer: staying('offline_report'),
  handlers: [
    handleWaiting(api.devices, listDevices),
    handleWaiting(api.totals, readTotals),
    handleWaiting(api.sites, listSites),
    handleWaiting(api.site, readSite),
    handleWaitingExport(api.devices, listDevices, {
      title: 'Hardware',
      entity: 'controller',
      columns: {
        Device: (it) => it.name,
        Type: typeLabelOf,
        UDN: (it) => it.udn,
        Client: (it) => it.clientName,
        Site: (it) => it.siteName,
        Place: (it) => it.place,
        State: (it) => DEVICE_STATUS_LABELS[it.status],
        Faults: (it) => it.faults.map((fault) => FAULT_LABELS[fault]).join('; '),
        'Out of touch since': (it) => it.outOfTouchSince && formatInstant(it.outOfTouchSince, it.timeZone),
        'Last seen': (it) => it.lastSeenAt && formatInstant(it.lastSeenAt, it.timeZone),
        Firmware: (it) => it.firmwareVersion,
        'Clock error (ms)': (it) => it.clockErrorMs,
        'Battery (%)': (it) => it.batteryPercent,
        'Signal (dBm)': (it) => it.signalDbm,
        'Revisions pending': (it) => it.revisionsPending,
      },
    }),
  ],
  jobs: [sendOfflineReports],
}
