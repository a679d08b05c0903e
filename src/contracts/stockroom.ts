import * as z from 'zod'
import { DEVICE_TYPE_NAMES } from '#domain/hardware/device-types.ts'
import { endpoint } from './core/endpoint.ts'
import { clearable, id, instant, NAME_LENGTH, name, text, verdict } from './core/fields.ts'
import { listQuery, pageOf, searchText } from './core/lists.ts'

const MOST_STOCK_AT_ONCE = 2000

export const STOCK_STATES = ['in-stock', 'faulty', 'fitted'] as const
export type StockState = (typeof STOCK_STATES)[number]
export const STOCK_STATE_LABELS: Record<StockState, string> = {
  'in-stock': 'In stock',
  faulty: 'Faulty',
  fitted: 'Fitted',
}

export const CUSTODY_KINDS = ['hardware', 'credential', 'sim'] as const
export type CustodyKind = (typeof CUSTODY_KINDS)[number]

export const CUSTODY_KIND_LABELS: Record<CustodyKind, string> = {
  hardware: 'Hardware',
  credential: 'Credential',
  sim: 'SIM',
}

export const CUSTODY_LABELS = {
  received: 'Received',
  'transferred-in': 'Transferred in',
  'transferred-out': 'Transferred out',
  fitted: 'Fitted',
  removed: 'Taken out',
  issued: 'Issued',
  'found-faulty': 'Found faulty',
  repaired: 'Returned to stock',
  'written-off': 'Written off',
} as const
export type CustodyAction = keyof typeof CUSTODY_LABELS
const CUSTODY_ACTIONS = Object.keys(CUSTODY_LABELS) as [CustodyAction, ...CustodyAction[]]

const deviceType = z.enum(DEVICE_TYPE_NAMES)
/** In a query, as `reader,sem`. */
const deviceTypes = z
  .string()
  .transform((list) => list.split(','))
  .pipe(z.array(deviceType))

/** As it was typed or scanned, so that a bad one is refused by itself. */
const typed = text.max(NAME_LENGTH)
const many = <Item extends z.ZodType>(item: Item) => z.array(item).min(1).max(MOST_STOCK_AT_ONCE)
/** A delivery note's number, or a reason. */
const note = clearable(name)

const stockItem = z.object({
  stockItemId: id,
  udn: z.string(),
  type: deviceType,
  state: z.enum(STOCK_STATES),
  /** The record that it is fitted as. */
  fitting: z
    .object({ record: z.enum(['controller', 'node', 'reader', 'comm-device']), id, name: z.string() })
    .nullable(),
  receivedAt: instant,
})
export type StockItem = z.infer<typeof stockItem>

const stockCredential = z.object({
  fobId: id,
  keycode: z.string(),
  udn: z.string().nullable(),
  reference: z.string().nullable(),
  /** Only this site may draw it. */
  siteName: z.string().nullable(),
  receivedAt: instant,
})
export type StockCredential = z.infer<typeof stockCredential>

const custodyEntry = z.object({
  custodyEntryId: z.int(),
  at: instant,
  kind: z.enum(CUSTODY_KINDS),
  /** Hardware's UDN, a credential's keycode or a SIM's ICCID. */
  identifier: z.string(),
  action: z.enum(CUSTODY_ACTIONS),
  /** Whom it came from or went to. */
  otherClientName: z.string().nullable(),
  place: z.string().nullable(),
  note: z.string().nullable(),
  actorName: z.string(),
})
export type CustodyEntry = z.infer<typeof custodyEntry>

/** One for each item that was sent, in the same order. */
const receipt = z.object({
  results: z.array(z.object({ identifier: z.string(), problem: z.string().nullable() })),
})
export type Receipt = z.infer<typeof receipt>

const counted = z.object({ count: z.int() })
const ALL_OR_NOTHING = 'If any is refused, none is: the 422 has each reason, by its place in the list'

export const stockroomApi = {
  totals: endpoint({
    method: 'GET',
    path: '/stockroom',
    summary: 'Count the hardware of each type, and the credentials in stock',
    access: 'STOCKROOM_READ',
    input: z.object({}),
    output: z.object({
      hardware: z.array(z.object({ type: deviceType, inStock: z.int(), faulty: z.int(), fitted: z.int() })),
      /** Null for a caller who may not see them. */
      credentials: z.int().nullable(),
      can: z.object({ receive: z.boolean(), transfer: z.boolean(), writeOff: z.boolean() }),
    }),
  }),
  validate: endpoint({
    method: 'GET',
    path: '/stockroom/validate-in-stockroom',
    summary: "Check that a UDN can be fitted, from the client's stock or its installer's own",
    access: 'STOCKROOM_READ',
    input: z.object({ udn: typed.min(1), types: deviceTypes.optional() }),
    output: verdict,
    rateLimit: 120,
  }),
  available: endpoint({
    method: 'GET',
    path: '/stockroom/available',
    summary: "List the first few UDNs that can be fitted, from the client's stock and its installer's own",
    access: 'STOCKROOM_READ',
    input: z.object({ query: searchText, types: deviceTypes.optional() }),
    output: pageOf(z.object({ udn: z.string(), type: deviceType, isInstallers: z.boolean() })),
  }),
  destinations: endpoint({
    method: 'GET',
    path: '/stockroom/destination',
    summary: 'List the clients that stock can be transferred to',
    access: 'STOCKROOM_EDIT',
    input: listQuery(['name']),
    output: pageOf(z.object({ clientId: id, name: z.string() })),
  }),
  custody: endpoint({
    method: 'GET',
    path: '/stockroom/custody',
    summary: 'List what has come into and gone out of the stockroom',
    access: 'STOCKROOM_READ',
    input: listQuery(['at']).extend({
      sort: z.enum(['at', '-at']).default('-at'),
      kind: z.enum(CUSTODY_KINDS).optional(),
      identifier: typed.optional(),
      action: z.enum(CUSTODY_ACTIONS).optional(),
    }),
    output: pageOf(custodyEntry),
  }),
}
export type StockTotals = z.infer<typeof stockroomApi.totals.output>

export const stockHardwareApi = {
  list: endpoint({
    method: 'GET',
    path: '/stockroom/hardware',
    summary: "List the client's hardware",
    access: 'STOCKROOM_READ',
    input: listQuery(['udn', 'state', 'receivedAt']).extend({
      type: deviceType.optional(),
      state: z.enum(STOCK_STATES).optional(),
    }),
    output: pageOf(stockItem),
  }),
  receive: endpoint({
    method: 'POST',
    path: '/stockroom/hardware',
    summary: 'Receive hardware by UDN. Each is received or refused by itself',
    access: 'STOCKROOM_ADD',
    input: z.strictObject({ udns: many(typed), note }),
    output: receipt,
  }),
  transfer: endpoint({
    method: 'POST',
    path: '/stockroom/hardware-transfer',
    summary: `Transfer hardware that is not fitted to a related client. ${ALL_OR_NOTHING}`,
    access: 'STOCKROOM_EDIT',
    input: z.strictObject({ destinationClientId: id, udns: many(typed), note }),
    output: counted,
  }),
  mark: endpoint({
    method: 'POST',
    path: '/stockroom/hardware/mark',
    summary: `Mark hardware as faulty, or return it to stock. ${ALL_OR_NOTHING}`,
    access: 'STOCKROOM_EDIT',
    input: z.strictObject({ udns: many(typed), faulty: z.boolean(), note }),
    output: counted,
  }),
  writeOff: endpoint({
    method: 'POST',
    path: '/stockroom/hardware/write-off',
    summary: `Write off hardware that is not fitted. ${ALL_OR_NOTHING}`,
    access: 'STOCKROOM_DELETE',
    input: z.strictObject({ udns: many(typed), reason: name }),
    output: counted,
  }),
}

export const INVALID_TOKEN_TRANSFER = 'Invalid token transfer'

export const stockCredentialApi = {
  list: endpoint({
    method: 'GET',
    path: '/stockroom/credential',
    summary: 'List the unused fobs',
    access: ['STOCKROOM_READ', 'FOB_READ'],
    input: listQuery(['keycode', 'udn', 'reference', 'receivedAt']),
    output: pageOf(stockCredential),
  }),
  receive: endpoint({
    method: 'POST',
    path: '/stockroom/credential',
    summary: 'Receive fobs by keycode, with their UDNs. Each is received or refused by itself',
    access: ['STOCKROOM_ADD', 'FOB_ADD'],
    input: z.strictObject({
      credentials: many(z.strictObject({ keycode: typed, udn: typed.optional() })),
      note,
    }),
    output: receipt,
  }),
  transfer: endpoint({
    method: 'POST',
    path: '/stockroom/credential-transfer',
    summary: `Transfer unused fobs, by keycode or UDN, to a related client. ${ALL_OR_NOTHING}`,
    access: ['STOCKROOM_EDIT', 'FOB_READ'],
    input: z.strictObject({ destinationClientId: id, identifiers: many(typed), note }),
    output: counted,
    rateLimit: 20,
  }),
  writeOff: endpoint({
    method: 'POST',
    path: '/stockroom/credential/write-off',
    summary: `Write off unused fobs, by keycode or UDN. ${ALL_OR_NOTHING}`,
    access: ['STOCKROOM_DELETE', 'FOB_READ'],
    input: z.strictObject({ identifiers: many(typed), reason: name }),
    output: counted,
  }),
}
