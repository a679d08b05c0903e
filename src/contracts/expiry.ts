import * as z from 'zod'
import { endpoint } from './core/endpoint.ts'
import { id, localDate } from './core/fields.ts'
import { listQuery, pageOf } from './core/lists.ts'

export const WARNING_DAYS = 30

/** From today, and including the last. */
const days = z.coerce.number<number>().int().min(0).max(366).default(WARNING_DAYS)

const expiringFob = z.object({
  fobId: id,
  name: z.string(),
  personId: id.nullable(),
  personName: z.string().nullable(),
  homeName: z.string().nullable(),
  /** The earlier of its own end date and its holder's. */
  validTo: z.string(),
  endedBy: z.enum(['fob', 'holder', 'both']),
})
export type ExpiringFob = z.infer<typeof expiringFob>

export const expiryApi = {
  list: endpoint({
    method: 'GET',
    path: '/fob/expiring',
    summary:
      "List the fobs that are about to expire, by their own dates or their holders'. Blocked ones are left out",
    access: 'FOB_READ',
    input: listQuery(['validTo', 'name']).extend({ days, day: localDate.optional() }),
    output: pageOf(expiringFob),
  }),
  forecast: endpoint({
    method: 'GET',
    path: '/fob/expiry-forecast',
    summary: 'Count the fobs that are about to expire, by their last day',
    access: 'FOB_READ',
    input: z.object({ days }),
    output: z.object({ datums: z.array(z.object({ day: z.string(), count: z.int() })) }),
  }),
}
