import { and, asc, eq, gt, isNotNull, isNull, lte, or, type SQL } from 'drizzle-orm'
import { type Channel, RETRY_DAYS } from '#contracts/messages.ts'
import { addMs, DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '#platform/clock.ts'
import type { OpenWork } from '#platform/database/work.ts'
import type { Handover } from '#platform/mail/handover.ts'
import { outboxMessage } from '#schema/messages.ts'

// The rows are the queue. Jobs only prompt a look at them, so a job that is lost loses nothing.

export type MessageRow = typeof outboxMessage.$inferSelect

/** Far longer than the adapters' time limits, so that only a dead instance's message is taken over. */
const LEASE_MS = 10 * MINUTE_MS
const FIRST_PAUSE_MS = 5 * SECOND_MS
const LONGEST_PAUSE_MS = 10 * MINUTE_MS
/** For a message with under an hour to live: someone is waiting for it. */
const LONGEST_URGENT_PAUSE_MS = 15 * SECOND_MS
/** One that was held for a week, with no service, is not given up at its first setback. */
const FEWEST_TRIES = 10
const ERROR_LENGTH = 500

export const FINISHED = { nextAttemptAt: null, contentSealed: null }

export function isDue(channel: Channel, now: string): SQL | undefined {
  return and(
    eq(outboxMessage.channel, channel),
    isNotNull(outboxMessage.contentSealed),
    lte(outboxMessage.nextAttemptAt, now),
    or(isNull(outboxMessage.expiresAt), gt(outboxMessage.expiresAt, now)),
  )
}

/** The message that expires soonest, so that a code never waits behind a backlog. No other instance gets it. */
export async function lockNext({ db, now }: OpenWork, channel: Channel): Promise<MessageRow | undefined> {
  const [row] = await db
    .select()
    .from(outboxMessage)
    .where(isDue(channel, now))
    .orderBy(asc(outboxMessage.expiresAt), asc(outboxMessage.position))
    .limit(1)
    .for('update', { skipLocked: true })
  return row
}

export async function lease({ db, now }: OpenWork, row: MessageRow): Promise<MessageRow> {
  const taken = {
    status: 'sending',
    attempts: row.attempts + 1,
    nextAttemptAt: addMs(now, LEASE_MS),
  } as const
  await db.update(outboxMessage).set(taken).where(eq(outboxMessage.messageId, row.messageId))
  return { ...row, ...taken }
}

/** Without counting an attempt. */
export async function postpone(
  { db, now }: OpenWork,
  row: MessageRow,
  ms: number,
  why: string,
): Promise<void> {
  await db
    .update(outboxMessage)
    .set({ status: 'waiting', nextAttemptAt: addMs(now, ms), lastError: why })
    .where(eq(outboxMessage.messageId, row.messageId))
}

function pauseAfter({ attempts, expiresAt }: MessageRow, now: string): number {
  const isUrgent = expiresAt !== null && expiresAt < addMs(now, HOUR_MS)
  return Math.min(FIRST_PAUSE_MS * 2 ** (attempts - 1), isUrgent ? LONGEST_URGENT_PAUSE_MS : LONGEST_PAUSE_MS)
}

function changesAfter(row: MessageRow, handover: Handover, now: string): Partial<MessageRow> {
  if (handover.outcome === 'accepted') {
    return {
      ...FINISHED,
      status: 'sent',
      sentAt: now,
      lastError: null,
      reference: handover.reference ?? null,
    }
  }
  const lastError = handover.reason.replaceAll('\0', '').slice(0, ERROR_LENGTH)
  const hasHadItsTime = row.attempts >= FEWEST_TRIES && addMs(row.createdAt, RETRY_DAYS * DAY_MS) <= now
  const isHopeless = handover.outcome === 'refused' || hasHadItsTime
  if (isHopeless) return { status: 'failed', lastError, nextAttemptAt: null }
  return { status: 'waiting', lastError, nextAttemptAt: addMs(now, pauseAfter(row, now)) }
}

/** Ends a lease, unless the service's own report has come first. Returns when to try again, if at all. */
export async function settle(
  { db, now }: OpenWork,
  row: MessageRow,
  handover: Handover,
): Promise<string | null> {
  const [settled] = await db
    .update(outboxMessage)
    .set(changesAfter(row, handover, now))
    .where(
      and(
        eq(outboxMessage.messageId, row.messageId),
        eq(outboxMessage.status, 'sending'),
        eq(outboxMessage.attempts, row.attempts),
      ),
    )
    .returning({ nextAttemptAt: outboxMessage.nextAttemptAt })
  return settled?.nextAttemptAt ?? null
}
