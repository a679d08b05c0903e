import * as z from 'zod'
import { DEVICE_TYPE_NAMES } from '#domain/hardware/device-types.ts'
import { RMA_FAULT_LABELS, RMA_OUTCOME_LABELS, RMA_STATUS_LABELS } from '#domain/hardware/rma-flow.ts'
import { endpoint } from './core/endpoint.ts'
import { clearable, email, id, instant, name, notes } from './core/fields.ts'
import { listQuery, pageOf } from './core/lists.ts'
import { udn } from './udns.ts'

const keyOf = <Key extends string>(labels: Record<Key, string>) =>
  z.enum(Object.keys(labels) as [Key, ...Key[]])
const deviceType = z.enum(DEVICE_TYPE_NAMES)
const status = keyOf(RMA_STATUS_LABELS)
const fault = keyOf(RMA_FAULT_LABELS)
const outcome = keyOf(RMA_OUTCOME_LABELS)

/** Whose the unit is, and where it is or was last fitted. */
const origin = z.object({ clientName: z.string().nullable(), place: z.string().nullable() })

const rmaRow = z.object({
  rmaId: id,
  rmaNumber: z.int(),
  udn: z.string(),
  deviceType,
  ...origin.shape,
  status,
  fault: fault.nullable(),
  outcome: outcome.nullable(),
  replacementUdn: z.string().nullable(),
  /** The client's own. */
  reference: z.string().nullable(),
  createdAt: instant,
})
export type RmaRow = z.infer<typeof rmaRow>

const rma = rmaRow.extend({
  /** Null if it is not known, or has since been deleted. */
  clientId: id.nullable(),
  symptom: z.string(),
  contactEmail: z.string().nullable(),
  isStillFitted: z.boolean(),
  steps: z.array(
    z.object({
      rmaStepId: z.int(),
      at: instant,
      by: z.string(),
      what: z.string(),
      note: z.string().nullable(),
    }),
  ),
  can: z.record(z.enum(['receive', 'diagnose', 'close', 'cancel', 'replace']), z.boolean()),
})
export type Rma = z.infer<typeof rma>

export const FAILURE_RATE_METHOD =
  'The failure rate is the units that were diagnosed with a fault, out of all the units that have ever been dispatched. Each unit counts once. Damage on site and "No fault found" are not failures.'

const failureRate = z.object({
  deviceType,
  /** Null by type, and for the units whose UDNs were not generated here. */
  udnBatchId: id.nullable(),
  batchNumber: z.int().nullable(),
  dispatched: z.int(),
  /** Units with an RMA that was not cancelled. */
  returned: z.int(),
  failed: z.int(),
  /** failed / dispatched. */
  rate: z.number(),
  commonestFault: fault.nullable(),
})
export type FailureRate = z.infer<typeof failureRate>

function act<Shape extends z.ZodRawShape>(verb: string, summary: string, shape: Shape) {
  return endpoint({
    method: 'POST',
    path: `/rma/{rmaId}/${verb}`,
    summary,
    access: 'KMSUSER_USER',
    input: z.strictObject({ rmaId: id, ...shape }),
    output: rma,
  })
}

/** The client is sent it. */
const note = clearable(notes)

export const rmaApi = {
  list: endpoint({
    method: 'GET',
    path: '/rma',
    summary: 'List the RMAs',
    access: 'KMSUSER_USER',
    input: listQuery(['rmaNumber']).extend({
      sort: z.enum(['rmaNumber', '-rmaNumber', 'clientName', '-clientName']).default('-rmaNumber'),
      status: status.or(z.literal('open')).optional(),
      deviceType: deviceType.optional(),
      fault: fault.optional(),
    }),
    output: pageOf(rmaRow),
  }),
  get: endpoint({
    method: 'GET',
    path: '/rma/{rmaId}',
    summary: 'Read one RMA, with its history',
    access: 'KMSUSER_USER',
    input: z.object({ rmaId: id }),
    output: rma,
  }),
  origin: endpoint({
    method: 'GET',
    path: '/rma/origin',
    summary: 'Find the client and the door that an RMA for a unit would name, or why it cannot have one',
    access: 'KMSUSER_USER',
    input: z.object({ udn }),
    output: origin.extend({ clientEmail: z.string().nullable(), problem: z.string().nullable() }),
  }),
  create: endpoint({
    method: 'POST',
    path: '/rma',
    summary: "Add an RMA for a unit. Without a contactEmail, news goes to its client's address",
    access: 'KMSUSER_USER',
    input: z.strictObject({
      udn,
      symptom: notes,
      reference: clearable(name),
      contactEmail: clearable(email),
    }),
    output: rma,
    status: 201,
  }),
  receive: act('receive', "Book the unit in. It leaves its client's stockroom, and must not be fitted", {
    note,
  }),
  diagnose: act('diagnose', 'Record the fault, or correct it', { fault, note }),
  replace: act('replace', "Move a unit of the same type from the provider's stock to the client's", {
    replacementUdn: udn,
    note,
  }),
  close: act('close', 'Say what becomes of the unit, and close the RMA', { outcome, note }),
  cancel: act('cancel', 'Cancel an RMA whose unit has not come back', { note }),
  addNote: act('note', 'Add a note that only staff see', { note: notes }),
  failureRates: endpoint({
    method: 'GET',
    path: '/rma/failure-rate',
    summary: `List failure rates by type or by batch. ${FAILURE_RATE_METHOD}`,
    access: 'KMSUSER_USER',
    input: listQuery(['rate']).extend({
      sort: z.enum(['rate', '-rate', 'dispatched', '-dispatched']).default('-rate'),
      by: z.enum(['type', 'batch']).default('type'),
      deviceType: deviceType.optional(),
    }),
    output: pageOf(failureRate),
  }),
}
