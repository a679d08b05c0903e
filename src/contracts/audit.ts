import * as z from 'zod'
import { endpoint } from './core/endpoint.ts'
import { id, instant, localDate, name } from './core/fields.ts'
import { listQuery, pageOf } from './core/lists.ts'

const change = z.object({ field: z.string(), before: z.string().nullable(), after: z.string().nullable() })
export type Change = z.infer<typeof change>

/** The kinds of record that the log links to. Each is also the name of its table. */
export const LINKED_ENTITIES = [
  'area',
  'person',
  'fob',
  'group',
  'time_profile',
  'door',
  'roll_call',
  'controller',
  'user',
  'role',
] as const

const auditEntry = z.object({
  auditEntryId: z.int(),
  at: instant,
  /** Null for what Lintel did by itself. */
  userId: id.nullable(),
  /** With their firm, for a visitor. */
  actorName: z.string(),
  entity: z.string(),
  action: z.string(),
  recordId: id.nullable(),
  /** It is of a kind that the log links to, and has been neither deleted nor transferred since. */
  canOpen: z.boolean(),
  /** What the record was called at the time. */
  label: z.string(),
  /** In words, with names in place of ids. */
  changes: z.array(change),
})
export type AuditEntry = z.infer<typeof auditEntry>

export const auditApi = {
  list: endpoint({
    method: 'GET',
    path: '/auditentry',
    summary: 'List who changed what, and when. Only the kinds of record that the caller may read are listed',
    access: 'AUDIT_READ',
    input: listQuery(['at']).extend({
      sort: z.enum(['at', '-at']).default('-at'),
      recordId: id.optional(),
      entity: name.optional(),
      action: name.optional(),
      userId: id.optional(),
      /** On the UK's clock. A date alone includes that whole day. */
      from: localDate.optional(),
      to: localDate.optional(),
    }),
    output: pageOf(auditEntry),
  }),
  /** A client, its contacts and its addresses are read without switching to it, and so is their history. */
  listOfClient: endpoint({
    method: 'GET',
    path: '/client/{clientId}/history',
    summary: 'List the changes to one record of a client that the caller can reach',
    access: 'AUDIT_READ',
    input: listQuery(['at']).extend({
      sort: z.enum(['at', '-at']).default('-at'),
      clientId: id,
      recordId: id,
    }),
    output: pageOf(auditEntry),
  }),
}
