import {
  CUSTODY_KIND_LABELS,
  CUSTODY_LABELS,
  stockCredentialApi as credentialApi,
  stockHardwareApi as hardwareApi,
  STOCK_STATE_LABELS,
  stockroomApi,
} from '#contracts/stockroom.ts'
import { DEVICE_TYPES } from '#domain/hardware/device-types.ts'
import { formatInstant } from '#domain/time/time-zones.ts'
import { handle, handleWaiting } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { handleExport } from '#platform/records/export-list.ts'
import { listDestinations } from './destinations.ts'
import { checkHardware } from './fit-hardware.ts'
import { listAvailable } from './list-available.ts'
import { receiveCredentials, transferCredentials, writeOffCredentials } from './move-credentials.ts'
import { markHardware, transferHardware, writeOffHardware } from './move-hardware.ts'
import { personalData } from './personal-data.ts'
import { listCredentials, listCustody, listHardware, readTotals } from './read-stock.ts'
import { receiveHardware } from './receive-hardware.ts'
import { transfer } from './transfer.ts'

export const stockroomManifest: Manifest = {
  name: 'stockroom',
  personalData,
  transfer,
  handlers: [
    handle(stockroomApi.totals, readTotals),
    handle(stockroomApi.validate, checkHardware),
    handle(stockroomApi.available, listAvailable),
    handle(stockroomApi.custody, listCustody),
    handleWaiting(stockroomApi.destinations, listDestinations),
    handle(hardwareApi.list, listHardware),
    handle(hardwareApi.receive, (context, { udns, note }) => receiveHardware(context, udns, note)),
    handleWaiting(hardwareApi.transfer, transferHardware),
    handle(hardwareApi.mark, markHardware),
    handle(hardwareApi.writeOff, writeOffHardware),
    handle(credentialApi.list, listCredentials),
    handle(credentialApi.receive, receiveCredentials),
    handleWaiting(credentialApi.transfer, transferCredentials),
    handle(credentialApi.writeOff, writeOffCredentials),
    handleExport(hardwareApi.list, listHardware, {
      title: 'Hardware',
      entity: 'stock_item',
      columns: {
        UDN: (it) => it.udn,
        Type: (it) => DEVICE_TYPES[it.type].label,
        State: (it) => STOCK_STATE_LABELS[it.state],
        'Fitted as': (it) => it.fitting?.name,
        Received: (it) => formatInstant(it.receivedAt),
      },
    }),
    handleExport(credentialApi.list, listCredentials, {
      title: 'Credentials in stock',
      entity: 'fob',
      columns: {
        Keycode: (it) => it.keycode,
        UDN: (it) => it.udn,
        Reference: (it) => it.reference,
        'Kept for': (it) => it.siteName,
        Received: (it) => formatInstant(it.receivedAt),
      },
    }),
    handleExport(stockroomApi.custody, listCustody, {
      title: 'Custody history',
      entity: 'stock_item',
      columns: {
        When: (it) => formatInstant(it.at),
        Kind: (it) => CUSTODY_KIND_LABELS[it.kind],
        Item: (it) => it.identifier,
        What: (it) => CUSTODY_LABELS[it.action],
        'Other client': (it) => it.otherClientName,
        Place: (it) => it.place,
        Note: (it) => it.note,
        Who: (it) => it.actorName,
      },
    }),
  ],
}
