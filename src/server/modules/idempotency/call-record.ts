import { createHmac } from 'node:crypto'
import { and, eq, gt, lte } from 'drizzle-orm'
import { addMs, DAY_MS } from '#platform/clock.ts'
import type { Work } from '#platform/database/work.ts'
import type { KeyedCall } from '#platform/http/idempotency.ts'
import type { Platform } from '#platform/platform.ts'
import { idempotentCall } from '#schema/idempotency.ts'
import { type Outcome, sealOutcome } from './outcomes.ts'

/** A call from before this moment is forgotten. */
export const oldestKept = (now: string): string => addMs(now, -DAY_MS)

/** So that the order of a body's fields does not make it another body. */
function withSortedFields(_name: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value
  return Object.fromEntries(Object.entries(value).toSorted(([one], [other]) => (one < other ? -1 : 1)))
}

/** The row that stands for one caller's use of one key. */
export class CallRecord {
  readonly #platform: Platform
  readonly #names: { keyDigest: string; requestDigest: string; clientId: string }

  constructor(platform: Platform, { actor: { clientId, userId }, key, request }: KeyedCall) {
    const secret = platform.secrets.keyFor('idempotency')
    const digest = (value: unknown): string =>
      createHmac('sha256', secret).update(JSON.stringify(value, withSortedFields)).digest('base64url')
    this.#platform = platform
    this.#names = {
      clientId,
      keyDigest: digest([clientId, userId, key]),
      requestDigest: digest([key, request]),
    }
  }

  async read(): Promise<{ isSameRequest: boolean; outcomeSealed: string | null } | undefined> {
    const { transactions, clock } = this.#platform
    const { keyDigest, requestDigest } = this.#names
    const isKept = gt(idempotentCall.createdAt, oldestKept(clock.now().toISOString()))
    const [row] = await transactions.readAcrossClients('idempotency', (db) =>
      db
        .select()
        .from(idempotentCall)
        .where(and(eq(idempotentCall.keyDigest, keyDigest), isKept)),
    )
    return row && { isSameRequest: row.requestDigest === requestDigest, outcomeSealed: row.outcomeSealed }
  }

  /** False if another call has the key. While that one has yet to commit, this waits for it. */
  async claim({ db, now, secrets }: Work, outcome: Outcome | undefined): Promise<boolean> {
    const row = {
      ...this.#names,
      createdAt: now,
      outcomeSealed: outcome ? sealOutcome(secrets, outcome) : null,
    }
    const claimed = await db
      .insert(idempotentCall)
      .values(row)
      .onConflictDoUpdate({
        target: idempotentCall.keyDigest,
        set: row,
        setWhere: lte(idempotentCall.createdAt, oldestKept(now)),
      })
      .returning({ keyDigest: idempotentCall.keyDigest })
    return claimed.length > 0
  }

  async finish(outcome: Outcome): Promise<void> {
    await this.#platform.transactions.acrossClients('idempotency', ({ db, secrets }) =>
      db
        .update(idempotentCall)
        .set({ outcomeSealed: sealOutcome(secrets, outcome) })
        .where(eq(idempotentCall.keyDigest, this.#names.keyDigest)),
    )
  }
}
