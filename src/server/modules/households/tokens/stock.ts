import { and, eq, isNull, or, type SQL, sql } from 'drizzle-orm'
import { naturalOrder } from '#platform/database/columns.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { fob } from '#schema/credentials.ts'

export type StockFob = Pick<
  typeof fob.$inferSelect,
  'fobId' | 'keycode' | 'reference' | 'siteId' | 'personId' | 'version'
>

/** Never activated, assigned or read. Only the audit log remembers a holder who has given a fob up. */
const IS_UNUSED = sql`person_id is null
  and not exists (select from activation where activation.fob_id = fob.fob_id)
  and not exists (select from ended_activation where ended_activation.fob_id = fob.fob_id)
  and not exists (select from last_read where last_read.fob_id = fob.fob_id)
  and not exists (select from audit_entry where record_id = fob.fob_id and audit_entry.person_id is not null)`

/** One with dates or hours of its own would shut its flat out without warning. Cloud fobs are kept for the desk. */
const IS_PLAIN = sql`kind = 'fob' and status = 'live' and not is_cloud and relationship_id is null
  and valid_from is null and valid_to is null and time_profile_id is null`

/** The free fobs that this site may draw, in the order of their names. */
export function findStock(work: ClientWork, siteId: string, which?: SQL): Promise<StockFob[]> {
  const { fobId, keycode, reference, personId, version } = fob
  const isOurs = or(eq(fob.siteId, siteId), work.siteIds ? undefined : isNull(fob.siteId))
  return work.wholeClient(({ db }) =>
    db
      .select({ fobId, keycode, reference, siteId: fob.siteId, personId, version })
      .from(fob)
      .where(and(isOurs, IS_PLAIN, IS_UNUSED, which))
      .orderBy(naturalOrder(fob.name)),
  )
}
