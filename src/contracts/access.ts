import * as z from 'zod'
import { DIRECTIONS, REASONS } from '#domain/access/rules.ts'
import { isLocalDate } from '#domain/time/validity.ts'
import { endpoint } from './core/endpoint.ts'
import { id, instant } from './core/fields.ts'

export const explanation = z.object({
  granted: z.boolean(),
  reason: z.enum(REASONS),
  /** The answer in one sentence, naming the grant or the obstacle. */
  summary: z.string(),
  /** Each check in the order that the door makes it. */
  steps: z.array(z.object({ outcome: z.enum(['passed', 'failed', 'note']), text: z.string() })),
})
export type Explanation = z.infer<typeof explanation>

export const accessApi = {
  explain: endpoint({
    method: 'GET',
    path: '/access/explain',
    summary: "Say whether a fob opens a door at a given time, by today's rules, and why",
    access: ['FOB_READ', 'DOOR_READ'],
    input: z.object({
      fobId: id,
      doorId: id,
      at: instant
        .refine((at) => isLocalDate(at.slice(0, 10)), 'The year must be from 1900 to 2999')
        .optional(),
      direction: z.enum(DIRECTIONS).default('in'),
    }),
    output: explanation,
  }),
}
