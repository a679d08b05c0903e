import * as z from 'zod'
import { isLocalDate } from '#domain/time/validity.ts'

export const NAME_LENGTH = 200
const NOTES_LENGTH = 10_000

/** PostgreSQL cannot store a NUL, or half of a surrogate pair. */
const isStorable = (value: string): boolean => !value.includes('\0') && !/\p{Surrogate}/u.test(value)

export const id = z.guid().toLowerCase()
/** With or without seconds. */
export const instant = z.iso.datetime({ offset: true }).or(z.iso.datetime({ offset: true, precision: -1 }))

export const text = z.string().trim().normalize('NFC').refine(isStorable)
export const name = text.min(1).max(NAME_LENGTH)
export const notes = text.min(1).max(NOTES_LENGTH)
export const email = name.toLowerCase().pipe(z.email({ pattern: z.regexes.html5Email }).includes('.'))

/** What another system knows a record by. Case counts. */
export const externalId = name.describe(
  'What another system knows it by. Unique in the client, and case counts',
)

export const localDate = z.string().refine(isLocalDate, 'Not a valid date')

/** A field that may be left out, or cleared with null or with the blank that an empty input sends. */
export function clearable<Schema extends z.ZodType>(schema: Schema) {
  const blankToNull = (value: z.input<Schema> | '' | null): unknown =>
    typeof value === 'string' && value.trim() === '' ? null : value
  return z.preprocess(blankToNull, schema.nullable()).optional()
}

/** A true or false in a query string. */
export const flag = z.union([z.boolean(), z.stringbool()])

/** The version that an edit started from. If the record has moved on since, the edit gets a 409. */
export const version = z.int().optional()

export const validityFields = { validFrom: clearable(localDate), validTo: clearable(localDate) }
export const validity = { validFrom: z.string().nullable(), validTo: z.string().nullable() }

/** What the signed-in user may do with a record, so that the browser never works it out. */
export const rights = z.object({ edit: z.boolean(), delete: z.boolean() })
export type Rights = z.infer<typeof rights>

export const recordStamps = { version: z.int(), createdAt: instant }

/** The reply to a uniqueness check. */
export const verdict = z.object({ valid: z.boolean(), message: z.string().nullable() })
export type Verdict = z.infer<typeof verdict>

/** What stands in the way of deleting a record. */
export const usage = z.object({
  uses: z.array(
    z.object({
      what: z.string(),
      count: z.int(),
      /** The first few by name, of those that the caller may read. */
      examples: z.array(z.object({ name: z.string(), url: z.string() })).optional(),
    }),
  ),
})
export type Usage = z.infer<typeof usage>
