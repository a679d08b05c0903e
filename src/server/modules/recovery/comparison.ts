import { and, eq, isNotNull, sql } from 'drizzle-orm'
import { controllerRules, credentialRules } from '#contracts/agent-lists.ts'
import type { Report } from '#contracts/agent-restore.ts'
import { parseJson } from '#contracts/core/parse-json.ts'
import { controllerChanged } from '#contracts/fleet.ts'
import { compareFob, compareLockdowns, compareRules, effectOf } from '#domain/access/compare-lists.ts'
import type { ControllerRules, CredentialRules } from '#domain/access/rules.ts'
import { isAnyOf, uuidArray } from '#platform/database/columns.ts'
import { type ClientWork, type OpenWork, SYSTEM } from '#platform/database/work.ts'
import { accessEntry, accessList } from '#schema/access-lists.ts'
import { listDifference, listHold, restoration } from '#schema/recovery.ts'
import { IS_LATEST } from './latest.ts'
import { releaseIfSame } from './release.ts'

type Hold = typeof listHold.$inferSelect

/** Compares one controller's report with its restored list, a part at a time. Only the differences are kept. */
export class Comparison {
  readonly controllerId: string
  /** Those of the restored list that the controller holds too. */
  readonly #foundIds: string[] = []
  #fobCount = 0
  #hasBegun = false

  constructor(controllerId: string) {
    this.controllerId = controllerId
  }

  get hasBegun(): boolean {
    return this.#hasBegun
  }

  async take(work: ClientWork, texts: readonly string[]): Promise<void> {
    const { db } = work
    const { controllerId } = this
    const hold = await this.#lockHold(work)
    if (!hold) return
    if (!this.#hasBegun) await db.delete(listDifference).where(eq(listDifference.controllerId, controllerId))
    this.#hasBegun = true

    const fobs = texts.flatMap((text) => parseJson(credentialRules, text) ?? [])
    const held = new Map(fobs.map((fob) => [fob.fobId, fob]))
    const entries = await db
      .select()
      .from(accessEntry)
      .where(and(eq(accessEntry.controllerId, controllerId), isAnyOf(accessEntry.fobId, [...held.keys()])))
    this.#fobCount += held.size
    const restored = new Map<string, CredentialRules>()
    for (const { fobId, rules, changedAt } of entries) {
      this.#foundIds.push(fobId)
      if (rules) restored.set(fobId, credentialRules.parse(JSON.parse(rules)))
      // Someone has taken it off since the restore, and meant to.
      else if (changedAt > hold.heldSince) held.delete(fobId)
    }

    const { clientId, siteId } = hold
    const rows = [...held].flatMap(([fobId, fob]) => {
      const changes = compareFob(fob, restored.get(fobId))
      const heldAs = fob.keycode ?? fob.numberPlate
      return changes.length > 0
        ? { controllerId, clientId, siteId, fobId, effect: effectOf(changes), changes, heldAs }
        : []
    })
    if (rows.length > 0) await db.insert(listDifference).values(rows).onConflictDoNothing()
  }

  async finish(work: OpenWork, clientId: string, end: NonNullable<Report['end']>): Promise<void> {
    const [latest] = await work.db
      .update(restoration)
      .set({ reportCount: sql`report_count + 1` })
      .where(IS_LATEST)
      .returning()
    await work.withinClient(clientId, SYSTEM, (inside) => this.#save(inside, end, latest?.reportCount ?? 0))
    if (latest?.listsReleasedAt) await releaseIfSame(work, this.controllerId)
  }

  async #save(
    work: ClientWork,
    { rules, strayCount }: NonNullable<Report['end']>,
    reportNumber: number,
  ): Promise<void> {
    const { controllerId } = this
    const hold = await this.#lockHold(work)
    if (!hold) return
    const held = rules === null ? undefined : parseJson(controllerRules, rules)
    const found = held && { fobCount: this.#fobCount, ...(await this.#compareRules(work, held)) }
    if (held) await this.#noteMissing(work, hold)
    await work.db
      .update(listHold)
      .set({ reportedAt: work.now, reportNumber, strayCount, ...found })
      .where(eq(listHold.controllerId, controllerId))
    work.publish(controllerChanged, { controllerId }, { siteId: hold.siteId })
  }

  async #compareRules({ db }: ClientWork, held: ControllerRules): Promise<Partial<Hold>> {
    const [list] = await db.select().from(accessList).where(eq(accessList.controllerId, this.controllerId))
    const restored = list ? controllerRules.parse(JSON.parse(list.rules)) : { ...held, doors: [] }
    return { lockdownChanges: compareLockdowns(held, restored), ruleChanges: compareRules(held, restored) }
  }

  /** A fob that was added after the restore cannot be one that was stopped before it. */
  async #noteMissing({ db }: ClientWork, { controllerId, heldSince }: Hold): Promise<void> {
    const isWanted = and(eq(accessEntry.controllerId, controllerId), isNotNull(accessEntry.rules))
    await db.execute(sql`
      insert into list_difference (controller_id, client_id, site_id, fob_id, effect, changes)
      select controller_id, access_entry.client_id, access_entry.site_id, fob_id, 'regain', '{put-back}'
      from access_entry join fob using (fob_id)
      where ${isWanted} and fob.created_at <= ${heldSince}
        and fob_id not in (select unnest(${uuidArray(this.#foundIds)}))
      on conflict do nothing`)
  }

  /** Nothing, once it has been released. */
  async #lockHold({ db }: ClientWork): Promise<Hold | undefined> {
    const [hold] = await db
      .select()
      .from(listHold)
      .where(eq(listHold.controllerId, this.controllerId))
      .for('key share')
    return hold
  }
}
