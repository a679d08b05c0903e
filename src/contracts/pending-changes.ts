import * as z from 'zod'
import { endpoint } from './core/endpoint.ts'
import { flag, id, instant } from './core/fields.ts'
import { listQuery, pageOf } from './core/lists.ts'

/** `rules` is a controller's doors, hours and other settings. The others are of one fob. */
const PENDING_KINDS = ['removed', 'stored', 'rules'] as const

const pendingChange = z.object({
  key: z.string(),
  since: instant,
  change: z.enum(PENDING_KINDS),
  /** Null until it has been worked out which controllers the change concerns. */
  controllerId: id.nullable(),
  controllerName: z.string().nullable(),
  online: z.boolean().nullable(),
  /** Its controller's list is held after a restore. */
  isHeld: z.boolean(),
  /** Null for a fob that has been deleted or that the caller may not see, and for a change to many. */
  fobId: id.nullable(),
  fobName: z.string().nullable(),
  personName: z.string().nullable(),
})
export type PendingChange = z.infer<typeof pendingChange>

export const pendingChangeApi = {
  list: endpoint({
    method: 'GET',
    path: '/pendingchange',
    summary: 'List every change that a controller has yet to confirm, oldest first',
    access: 'CONTROLLER_READ',
    input: listQuery(['since']).extend({
      change: z.enum(PENDING_KINDS).optional(),
      controllerId: id.optional(),
      online: flag.optional(),
    }),
    output: pageOf(pendingChange),
  }),
}
