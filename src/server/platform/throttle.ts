import { eq, lt, sql } from 'drizzle-orm'
import { addMs } from './clock.ts'
import { throttle } from './database/tables.ts'
import type { OpenWork } from './database/work.ts'
import { only } from './errors.ts'
import { job } from './jobs/job.ts'
import { hashToken } from './secrets.ts'

export interface Allowance {
  /** Stored hashed, as people type their password into the username box. */
  key: string
  attempts: number
  windowMs: number
}

/**
 * Counts an attempt before it is judged, so that simultaneous guesses cannot share one count.
 * Returns how many milliseconds the caller must wait: 0 if this attempt is allowed.
 */
export async function countAttempt({ db, now }: OpenWork, allowance: Allowance): Promise<number> {
  const fresh = { attempts: 1, resetsAt: addMs(now, allowance.windowMs) }
  const hasLapsed = sql`${throttle.resetsAt} <= ${now}`
  const counted = await db
    .insert(throttle)
    .values({ key: hashToken(allowance.key), ...fresh })
    .onConflictDoUpdate({
      target: throttle.key,
      set: {
        attempts: sql`case when ${hasLapsed} then 1 else ${throttle.attempts} + 1 end`,
        resetsAt: sql`case when ${hasLapsed} then excluded.resets_at else ${throttle.resetsAt} end`,
      },
    })
    .returning()
  const { attempts, resetsAt } = only(counted)
  return attempts > allowance.attempts ? Date.parse(resetsAt) - Date.parse(now) : 0
}

/** Takes back the count of an attempt that proved honest. */
export async function refundAttempt({ db }: OpenWork, { key }: Allowance): Promise<void> {
  await db
    .update(throttle)
    .set({ attempts: sql`greatest(${throttle.attempts} - 1, 0)` })
    .where(eq(throttle.key, hashToken(key)))
}

export const purgeThrottles = job({
  name: 'purge-throttles',
  cron: '7 * * * *',
  run: ({ transactions }) =>
    transactions.acrossClients('scheduled-job', async ({ db, now }) => {
      await db.delete(throttle).where(lt(throttle.resetsAt, now))
    }),
})
