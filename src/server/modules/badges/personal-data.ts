import { sql } from 'drizzle-orm'
import { impersonal, type PersonalPart } from '#platform/records/personal-part.ts'

export const personalData: PersonalPart = {
  // One PDF holds many people's badges. It can be printed again without theirs.
  badge_print: {
    readWith: null,
    label: 'PDFs of badges that include theirs',
    file: 'file_id',
    traces: ({ personId }) => sql`${personId}::uuid = any(person_ids)`,
  },
  ...impersonal('SHOPORDER_ADD', 'badge_design'),
}
