import * as z from 'zod'
import { endpoint, noOutput } from './core/endpoint.ts'
import { name } from './core/fields.ts'

/** It goes into the path of an outside address, so it can hold no dot or slash. */
export const helpPageName = z.string().regex(/^[a-z0-9-]{1,100}$/, 'Not the name of a help page')

export const helpApi = {
  open: endpoint({
    method: 'POST',
    path: '/help/open',
    summary:
      'Get the address of a page on the outside help site, with a ticket. It is null if there is no such site',
    access: 'session',
    input: z.strictObject({ pageName: helpPageName }),
    output: z.object({ url: z.string().nullable() }),
    rateLimit: 60,
  }),
  redeemTicket: endpoint({
    method: 'POST',
    path: '/help/redeem-ticket',
    summary:
      'For the outside help site: check that a signed-in user sent this ticket. It works once, within 60 seconds',
    access: 'public',
    input: z.strictObject({ ticket: name }),
    output: noOutput,
    rateLimit: 600,
  }),
}
