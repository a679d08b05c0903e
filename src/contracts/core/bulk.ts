import * as z from 'zod'
import { id } from './fields.ts'

export const MAX_BULK = 10_000

/** If any record is refused, nothing is changed, unless the caller asks to go on without those. */
export const skipRefused = z.boolean().default(false)

export const bulkOutcome = z.object({
  /** False where there were refusals and `skipRefused` was not set. */
  applied: z.boolean(),
  /** How many were changed, or would have been. */
  changed: z.int(),
  /** How many were already as asked. */
  unchanged: z.int(),
  /** The name is null for a record that the caller cannot see. */
  refused: z.array(z.object({ id, name: z.string().nullable(), reason: z.string() })),
})
export type BulkOutcome = z.infer<typeof bulkOutcome>
