import { type SQL, type SQLWrapper, sql } from 'drizzle-orm'
import type { ValidityState } from '#contracts/people.ts'
import { endsAfterItStarts, type Validity } from '#domain/time/validity.ts'
import type { Now } from '#platform/database/prewritten.ts'
import { invalid } from '#platform/errors.ts'

export function checkValidity({ validFrom = null, validTo = null }: Partial<Validity>): void {
  if (!endsAfterItStarts({ validFrom, validTo }))
    throw invalid('validTo', 'Valid to must be after valid from')
}

/** For lists and filters. The door works it out for itself, in the zone of its own site. */
export function validityStateOf(
  { validFrom, validTo }: Record<keyof Validity, SQLWrapper>,
  now: Now,
  timeZone: SQLWrapper,
): SQL<ValidityState> {
  return sql<ValidityState>`validity_state(${validFrom}, ${validTo}, ${now}, ${timeZone})`
}
