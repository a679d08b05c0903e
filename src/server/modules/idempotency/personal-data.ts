import { sql } from 'drizzle-orm'
import type { PersonalPart } from '#platform/records/personal-part.ts'

export const personalData: PersonalPart = {
  // Any reply may name anyone, as an import's does without an id, and none can be searched. So all of the client's go.
  idempotent_call: {
    readWith: null,
    traces: () => sql`outcome_sealed is not null`,
    clears: 'outcome_sealed = null',
  },
}
