import * as z from 'zod'
import { id, text } from './core/fields.ts'

/** What a record that has custom fields carries: its values, by each field's id. */
export const customValues = z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]))

/** Those that are left out stay as they are. Null or a blank clears one. */
export const givenCustomValues = z.record(id, z.union([text, z.number(), z.boolean(), z.null()])).optional()
export type GivenCustomValues = z.infer<typeof givenCustomValues>
