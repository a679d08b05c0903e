import { desc, eq, type SQL, sql } from 'drizzle-orm'
import { REFUND_HELD } from '#contracts/recovery.ts'
import type { Db } from '#platform/database/work.ts'
import { restoration } from '#schema/recovery.ts'

type Restoration = typeof restoration.$inferSelect

export const IS_LATEST = eq(
  restoration.restorationId,
  sql`(select restoration_id from restoration order by restored_at desc limit 1)`,
)

export const HELD_REFUNDS = sql`card_payment where refund_failure = ${REFUND_HELD}`

/** The index on unsent messages finds them. */
export function heldMessages(now: string): SQL {
  return sql`outbox_message where content_sealed is not null and status = 'withheld'
    and (expires_at is null or expires_at > ${now})`
}

export async function findLatest(db: Db): Promise<Restoration | undefined> {
  const [latest] = await db.select().from(restoration).orderBy(desc(restoration.restoredAt)).limit(1)
  return latest
}

/** Whether staff have something to decide. It must be read across clients. */
export async function isRestoreUnfinished(db: Db, now: string): Promise<boolean> {
  const { rows } = await db.execute(sql`
    select from restoration where ${IS_LATEST} and (lists_released_at is null
      or exists (select from list_hold where reported_at is not null)
      or exists (select from ${heldMessages(now)}) or exists (select from ${HELD_REFUNDS}))`)
  return rows.length > 0
}
