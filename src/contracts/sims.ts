import * as z from 'zod'
import { type Reading, readIccid } from '#domain/identifiers/iccid.ts'
import { readSimNumber } from '#domain/identifiers/sim-number.ts'
import { endpoint } from './core/endpoint.ts'
import { clearable, flag, id, instant, name, recordStamps, rights, text } from './core/fields.ts'
import { feed } from './core/hub.ts'
import { listQuery, pageOf } from './core/lists.ts'
import { resource, uniquenessCheck } from './core/resource.ts'
import { pin } from './identifiers.ts'
import { MESSAGE_STATES } from './messages.ts'

/** Four segments of the GSM alphabet. */
const LONGEST_TEXT = 612

function readBy(read: (text: string) => Reading) {
  return name.transform((written, context) => {
    const { value, problem } = read(written)
    if (problem) context.addIssue({ code: 'custom', message: problem })
    return value ?? z.NEVER
  })
}

const simNumber = (label: string) => clearable(readBy((written) => readSimNumber(written, label)))

const sim = z.object({
  simId: id,
  reference: z.string(),
  iccid: z.string(),
  /** Set where the ICCID fails the Luhn check. */
  warning: z.string().nullable(),
  phoneNumber: z.string().nullable(),
  dataNumber: z.string().nullable(),
  hasPin: z.boolean(),
  simNetworkProviderId: id.nullable(),
  simNetworkProviderName: z.string().nullable(),
  simTypeId: id.nullable(),
  simTypeName: z.string().nullable(),
  commDeviceId: id.nullable(),
  commDeviceName: z.string().nullable(),
  /** Where that comm device is. */
  areaName: z.string().nullable(),
  ...recordStamps,
  can: rights.extend({ revealPin: z.boolean(), text: z.boolean() }),
})
export type Sim = z.infer<typeof sim>

const offeredSim = z.object({
  simId: id,
  reference: z.string(),
  iccid: z.string(),
  isInstallers: z.boolean(),
})
export type OfferedSim = z.infer<typeof offeredSim>

export const SMS_DIRECTIONS = ['sent', 'received', 'delivered'] as const
export type SmsDirection = (typeof SMS_DIRECTIONS)[number]

const simText = z.object({
  simTextId: id,
  simId: id,
  at: instant,
  /** A text to the SIM is `sent` until the network reports that it has arrived. */
  direction: z.enum(SMS_DIRECTIONS),
  /** How it stands in the outbox. Null for one that was received. */
  state: z.enum(MESSAGE_STATES).nullable(),
  /** Why it failed, or is waiting. */
  problem: z.string().nullable(),
  number: z.string(),
  body: z.string(),
  senderName: z.string().nullable(),
})
export type SimText = z.infer<typeof simText>

export const simApi = {
  ...resource({
    path: '/sim',
    noun: 'SIM',
    permission: 'SIM',
    idKey: 'simId',
    query: listQuery(['reference', 'iccid', 'simNetworkProviderName', 'createdAt']).extend({
      simNetworkProviderId: id.optional(),
      simTypeId: id.optional(),
      fitted: flag.optional(),
    }),
    fields: {
      reference: name,
      iccid: readBy(readIccid),
      phoneNumber: simNumber('Phone number'),
      dataNumber: simNumber('Data number'),
      pin: clearable(pin),
      simNetworkProviderId: id.nullish(),
      simTypeId: id.nullish(),
    },
    fixed: {},
    record: sim,
  }),
  validateReference: uniquenessCheck('/sim/validate-reference', 'SIM', {
    reference: name,
    simId: id.optional(),
  }),
  revealPin: endpoint({
    method: 'POST',
    path: '/sim/{simId}/reveal-pin',
    summary: "Reveal a SIM's PIN. Each call is audited",
    access: 'SIM_REVEALPIN',
    input: z.object({ simId: id }),
    output: z.object({ pin: z.string() }),
  }),
  available: endpoint({
    method: 'GET',
    path: '/sim/available',
    summary: "List the SIMs that are in no comm device: the client's, and its installer's own",
    access: 'SIM_READ',
    input: listQuery(['reference']).omit({ sort: true, page: true }),
    output: pageOf(offeredSim),
  }),
  offered: endpoint({
    method: 'GET',
    path: '/sim/available/{simId}',
    summary: "Name one SIM, which may be the installer's own",
    access: 'SIM_READ',
    input: z.object({ simId: id }),
    output: offeredSim,
  }),
  texts: endpoint({
    method: 'GET',
    path: '/sim/{simId}/sms',
    summary: 'List the texts to and from a SIM',
    access: 'SIM_READ',
    input: listQuery(['at']).extend({
      sort: z.enum(['at', '-at']).default('-at'),
      simId: id,
      direction: z.enum(SMS_DIRECTIONS).optional(),
    }),
    output: pageOf(simText),
  }),
  sendText: endpoint({
    method: 'POST',
    path: '/sim/{simId}/sms',
    summary:
      'Send a text to a SIM. It needs SIM_EDIT, or the right to change the comm device that the SIM is in',
    access: 'SIM_READ',
    input: z.strictObject({ simId: id, message: text.min(1).max(LONGEST_TEXT) }),
    output: simText,
    status: 201,
    rateLimit: 20,
  }),
}

/** The migration named "stock" publishes this too, as a text moves through the outbox. */
export const simTextChanged = feed({
  topic: 'sms',
  name: 'SimTexts',
  event: 'SimTextChanged',
  access: 'SIM_READ',
  payload: z.object({ simId: id }),
})
