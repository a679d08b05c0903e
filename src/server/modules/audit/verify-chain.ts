import { and, count, eq, gt, isNull, lte, sql } from 'drizzle-orm'
import { auditChain, auditEntry } from '#platform/database/tables.ts'
import type { OpenWork } from '#platform/database/work.ts'
import { only } from '#platform/errors.ts'
import type { Platform } from '#platform/platform.ts'
import { lockChain } from './chain.ts'
import { type Chain, type Entry, Seals } from './seals.ts'

const ENTRIES_IN_CHUNK = 500
const MOST_PROBLEMS = 20

/** A place in a chain. One that was kept outside the database shows whether the chain has since been wound back. */
export interface Anchor {
  position: number
  seal: string
}

export interface ChainVerdict {
  clientId: string
  checkedCount: number
  redactedCount: number
  unsealedCount: number
  end: Anchor
  /** The first few. */
  problems: string[]
}

const isBefore = (place: Anchor, position: number): boolean => place.position < position

/** Follows one client's chain from its start, a chunk at a time. */
class Walk {
  readonly verdict: ChainVerdict
  readonly #anchor: Anchor | undefined

  constructor(clientId: string, anchor: Anchor | undefined) {
    const end = { position: 0, seal: '' }
    this.verdict = { clientId, checkedCount: 0, redactedCount: 0, unsealedCount: 0, end, problems: [] }
    this.#anchor = anchor
  }

  /** Returns whether there is more. */
  async step(work: OpenWork): Promise<boolean> {
    const { verdict } = this
    const seals = new Seals(work.secrets)
    await lockChain(work, verdict.clientId)
    const [chain] = await work.db.select().from(auditChain).where(eq(auditChain.clientId, verdict.clientId))
    // Retention may have moved the start on since the last chunk.
    if (chain && isBefore(verdict.end, chain.startPosition))
      this.#reach({ position: chain.startPosition, seal: chain.startSeal })

    const entries = await work.db
      .select()
      .from(auditEntry)
      .where(and(eq(auditEntry.clientId, verdict.clientId), gt(auditEntry.position, verdict.end.position)))
      .orderBy(auditEntry.position)
      .limit(ENTRIES_IN_CHUNK)
    for (const entry of entries) this.#check(entry, seals)
    if (entries.length === ENTRIES_IN_CHUNK) return true

    this.#checkEnds(chain, seals)
    await this.#countOutsiders(work, chain)
    return false
  }

  #check(entry: Entry, seals: Seals): void {
    const { verdict } = this
    const place = { position: entry.position ?? 0, seal: entry.seal ?? '' }
    const named = `entry ${entry.auditEntryId} (${entry.entity} ${entry.action}, ${entry.at})`
    const missing = place.position - verdict.end.position - 1
    if (missing > 0) this.#report(`${missing} missing before ${named}`)
    const isSealSound = missing > 0 || place.seal === seals.seal(verdict.end.seal, entry)
    if (!isSealSound || !seals.isWordingSound(entry)) this.#report(`Altered: ${named}`)
    verdict.checkedCount++
    if (entry.salt === null) verdict.redactedCount++
    this.#reach(place)
  }

  #reach(place: Anchor): void {
    if (place.position === this.#anchor?.position && place.seal !== this.#anchor.seal)
      this.#report('The log is not the one that the anchor file was made from')
    this.verdict.end = place
  }

  #checkEnds(chain: Chain | undefined, seals: Seals): void {
    const { end } = this.verdict
    if (this.#anchor && isBefore(end, this.#anchor.position))
      this.#report(`${this.#anchor.position - end.position} fewer than the anchor file knows of`)
    if (!chain) {
      if (end.position > 0) this.#report("The record of the log's ends is missing")
    } else if (chain.brokenAt || chain.proof !== seals.chainProof(chain)) {
      this.#report("The record of the log's ends has been altered")
    } else if (isBefore(end, chain.endPosition)) {
      this.#report(`${chain.endPosition - end.position} missing from the end`)
    } else if (end.seal !== chain.endSeal) {
      this.#report('The last entry is not the one that was sealed last')
    }
  }

  /** The entries that the walk never passes. */
  async #countOutsiders({ db }: OpenWork, chain: Chain | undefined): Promise<void> {
    const isUnsealed = isNull(auditEntry.position)
    const isBeforeStart = lte(auditEntry.position, chain?.startPosition ?? 0)
    const { unsealed, all } = only(
      await db
        .select({ unsealed: count(sql`case when ${isUnsealed} then 1 end`), all: count() })
        .from(auditEntry)
        .where(and(eq(auditEntry.clientId, this.verdict.clientId), sql`(${isUnsealed} or ${isBeforeStart})`)),
    )
    this.verdict.unsealedCount = unsealed
    if (all > unsealed) this.#report(`${all - unsealed} added before the start`)
  }

  #report(problem: string): void {
    if (this.verdict.problems.length < MOST_PROBLEMS) this.verdict.problems.push(problem)
  }
}

export async function verifyChain(
  { transactions }: Pick<Platform, 'transactions'>,
  clientId: string,
  anchor?: Anchor,
): Promise<ChainVerdict> {
  const walk = new Walk(clientId, anchor)
  do await transactions.giveWay()
  while (await transactions.acrossClients('history', (work) => walk.step(work)))
  return walk.verdict
}
