import * as z from 'zod'
import { endpoint, noOutput } from './core/endpoint.ts'
import { id } from './core/fields.ts'
import { listQuery, pageOf } from './core/lists.ts'
import { appointmentState, relationshipFields } from './relationships.ts'

const siteHealth = z.object({
  siteId: id,
  siteName: z.string(),
  controllers: z.int(),
  offline: z.int(),
  /** Controllers that have yet to confirm a change. */
  behind: z.int(),
})
export type SiteHealth = z.infer<typeof siteHealth>

const customer = z.object({
  relationshipId: id,
  ...relationshipFields,
  /** Only the sites that it may enter today. */
  health: z.array(siteHealth),
})
export type Customer = z.infer<typeof customer>

const customerQuery = listQuery(['attention', 'name', 'endDate']).extend({
  state: appointmentState.optional(),
})

export const customerApi = {
  list: endpoint({
    method: 'GET',
    path: '/engineer-client',
    summary: "List the clients that have let one's own in, with their sites' health",
    access: ['CLIENT_READ', 'CONTROLLER_READ'],
    input: customerQuery,
    output: pageOf(customer),
  }),
  resign: endpoint({
    method: 'DELETE',
    path: '/engineer-client/{relationshipId}',
    summary: 'End a relationship from the side that was let in',
    access: 'CLIENT_DELETE',
    input: z.object({ relationshipId: id }),
    output: noOutput,
  }),
  listForStaff: endpoint({
    method: 'GET',
    path: '/engineer-relation',
    summary: "List every client's installers",
    access: 'KMSUSER_USER',
    input: customerQuery,
    output: pageOf(customer),
  }),
}
