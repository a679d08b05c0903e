import * as z from 'zod'
import { DEVICE_TYPE_NAMES } from '#domain/hardware/device-types.ts'
import { LABEL_STOCK_NAMES } from '#domain/hardware/label-stocks.ts'
import { UDN_STATUSES } from '#domain/hardware/udn-status.ts'
import { isEightHexDigits, tidyHex } from '#domain/identifiers/keycode.ts'
import { NOT_A_UDN } from '#domain/identifiers/udn.ts'
import { download, endpoint, noInput } from './core/endpoint.ts'
import { clearable, flag, id, instant, NAME_LENGTH, name, text } from './core/fields.ts'
import { listQuery, pageOf } from './core/lists.ts'
import { STOCK_STATES } from './stockroom.ts'

export const LARGEST_BATCH = 100_000
export const MOST_UDNS_AT_ONCE = 10_000

const deviceType = z.enum(DEVICE_TYPE_NAMES)
const status = z.enum(UDN_STATUSES)
export const udn = text.overwrite(tidyHex).refine(isEightHexDigits, NOT_A_UDN)
/** As they were typed or scanned, so that a bad one is refused by itself. */
const typedUdns = z.array(text.max(NAME_LENGTH)).min(1).max(MOST_UDNS_AT_ONCE)

const udnBatch = z.object({
  udnBatchId: id,
  batchNumber: z.int(),
  deviceType,
  quantity: z.int(),
  firstUdn: z.string(),
  lastUdn: z.string(),
  /** How many between them were already in use, and are not in the batch. */
  skippedCount: z.int(),
  note: z.string().nullable(),
  createdBy: z.string(),
  createdAt: instant,
})
export type UdnBatch = z.infer<typeof udnBatch>

export const udnBatchApi = {
  list: endpoint({
    method: 'GET',
    path: '/udn-batch',
    summary: 'List the batches of UDNs',
    access: 'KMSUSER_USER',
    input: listQuery(['batchNumber']).extend({
      sort: z.enum(['batchNumber', '-batchNumber']).default('-batchNumber'),
      deviceType: deviceType.optional(),
    }),
    output: pageOf(udnBatch),
  }),
  get: endpoint({
    method: 'GET',
    path: '/udn-batch/{udnBatchId}',
    summary: 'Read one batch of UDNs',
    access: 'KMSUSER_USER',
    input: z.object({ udnBatchId: id }),
    output: udnBatch,
  }),
  generate: endpoint({
    method: 'POST',
    path: '/udn-batch',
    summary: 'Generate the next free UDNs of a type. A request that repeats a requestKey gets the same batch',
    access: 'KMSUSER_USER',
    input: z.strictObject({
      deviceType,
      quantity: z.int().min(1).max(LARGEST_BATCH),
      note: clearable(name),
      requestKey: id.optional(),
    }),
    output: udnBatch,
    status: 201,
  }),
}

const udnDevice = z.object({
  udn: z.string(),
  deviceType,
  status,
  /** Null for a unit whose UDN was not generated here. */
  udnBatchId: id.nullable(),
  batchNumber: z.int().nullable(),
  /** The client whose stockroom has it, fitted or not. */
  holderName: z.string().nullable(),
  stockState: z.enum(STOCK_STATES).nullable(),
})
export type UdnDevice = z.infer<typeof udnDevice>

const happening = z.object({
  at: instant,
  what: z.string(),
  clientName: z.string().nullable(),
  note: z.string().nullable(),
  by: z.string().nullable(),
  shopOrderId: id.optional(),
  rmaId: id.optional(),
})
export type Happening = z.infer<typeof happening>

const fitting = z.object({
  name: z.string(),
  siteName: z.string(),
  doorNames: z.array(z.string()),
  firmwareVersion: z.string().nullable(),
})
export type Fitting = z.infer<typeof fitting>

const udnTrace = udnDevice.extend({
  fitting: fitting.nullable(),
  openRma: z.object({ rmaId: id, rmaNumber: z.int() }).nullable(),
  /** Oldest first. */
  history: z.array(happening),
})
export type UdnTrace = z.infer<typeof udnTrace>

const statusResult = z.object({
  /** Its place in the list, or its row in the file. */
  row: z.int(),
  udn: z.string(),
  before: status.nullable(),
  action: z.enum(['update', 'unchanged', 'error']),
  /** Why it is refused, or what else the change does. */
  message: z.string().nullable(),
})
export type StatusResult = z.infer<typeof statusResult>

const statusChange = { status: status.exclude(['generated']), note: clearable(name), dryRun: flag.optional() }
const statusReport = z.object({ results: z.array(statusResult) })

const udnTotal = z.object({ deviceType, byStatus: z.record(status, z.int()), left: z.int() })
export type UdnTotal = z.infer<typeof udnTotal>

export const udnApi = {
  deviceTypes: endpoint({
    method: 'GET',
    path: '/udn-device/device-types',
    summary: 'List the types of device that have a UDN, with their prefixes',
    access: 'user',
    input: noInput,
    output: z.array(z.object({ deviceType, name: z.string(), prefix: z.string() })),
  }),
  totals: endpoint({
    method: 'GET',
    path: '/udn-device/totals',
    summary: 'Count the units of each type by status, and the UDNs that are left to generate',
    access: 'KMSUSER_USER',
    input: noInput,
    output: z.array(udnTotal),
  }),
  list: endpoint({
    method: 'GET',
    path: '/udn-device',
    summary: 'List the units in the register',
    access: 'KMSUSER_USER',
    input: listQuery(['udn', 'status']).extend({
      deviceType: deviceType.optional(),
      status: status.optional(),
      /** In the provider's own stock, and not faulty. */
      isSpare: flag.optional(),
      udnBatchId: id.optional(),
    }),
    output: pageOf(udnDevice),
  }),
  lookUp: endpoint({
    method: 'GET',
    path: '/udn-device/lookup',
    summary: 'Read where a unit is, and its whole history',
    access: 'KMSUSER_USER',
    input: z.object({ udn }),
    output: z.object({ unit: udnTrace.nullable() }),
  }),
  updateStatus: endpoint({
    method: 'POST',
    path: '/udn-device/status',
    summary: 'Give a list of units a status. Each is changed or refused by itself',
    access: 'KMSUSER_USER',
    input: z.strictObject({ udns: typedUdns, ...statusChange }),
    output: statusReport,
  }),
  importStatus: endpoint({
    method: 'POST',
    path: '/udn-device/status/import',
    summary: 'Give the units in a CSV, TSV or XLSX file a status. Each is changed or refused by itself',
    access: 'KMSUSER_USER',
    input: z.object(statusChange),
    output: statusReport,
    upload: { maxMegabytes: 20 },
  }),
  labels: endpoint({
    method: 'POST',
    path: '/udn-device/labels',
    summary: 'Draw barcode labels as a PDF, for one of: a batch, the range fromUdn to toUdn, or a list',
    access: 'KMSUSER_USER',
    input: z.strictObject({
      labelStock: z.enum(LABEL_STOCK_NAMES),
      /** The first label that is left on a part-used sheet, counting along each row. */
      startAt: z.int().min(1).default(1),
      udnBatchId: id.optional(),
      fromUdn: udn.optional(),
      toUdn: udn.optional(),
      udns: typedUdns.optional(),
    }),
    output: download,
    rateLimit: 30,
  }),
}
