import { sql } from 'drizzle-orm'
import { isAnyOf } from '#platform/database/columns.ts'
import type { ClientWork } from '#platform/database/work.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { batchesOf, forEachPaced } from '#platform/pacing.ts'
import { activation, endedActivation } from '#schema/activations.ts'
import type { fob } from '#schema/credentials.ts'
import type { person } from '#schema/people.ts'
import type { Link } from './register.ts'

const KEYS_PER_QUERY = 2500

type Query<Row> = (work: ClientWork, keys: string[]) => Promise<Row[]>

/** Reads across the whole client, since a keycode is taken even where the user cannot see it. */
export class Loader {
  readonly #context: WaitingContext

  constructor(context: WaitingContext) {
    this.#context = context
  }

  /** A short transaction for each batch, so that other requests have their turn. */
  async inBatches<Row>(keys: string[], query: Query<Row>, size = KEYS_PER_QUERY): Promise<Row[]> {
    const batches: Row[][] = []
    for (const batch of batchesOf(keys, size)) {
      batches.push(await this.#context.transaction((work) => work.wholeClient((all) => query(all, batch))))
    }
    return batches.flat()
  }

  /** For a comparison that no index serves, where each batch would read the table again. */
  atOnce<Row>(keys: string[], query: Query<Row>): Promise<Row[]> {
    return this.inBatches(keys, query, Number.POSITIVE_INFINITY)
  }

  /** Asks row-level security, so that the rule is not written twice. */
  async visibilityIn(table: typeof fob | typeof person, ids: string[]): Promise<(id: string) => boolean> {
    if (!this.#context.actor.siteIds) return () => true
    const column = 'fobId' in table ? table.fobId : table.personId
    const rows = await this.#context.transaction(({ db }) =>
      db.select({ id: column }).from(table).where(isAnyOf(column, ids)),
    )
    const visible = new Set(rows.map(({ id }) => id))
    return (id) => visible.has(id)
  }

  async linksOf(member: 'fobId' | 'personId', ids: string[]): Promise<(id: string) => Link[]> {
    const links = new Map<string | null, Link[]>()
    for (const table of [activation, endedActivation]) {
      const rows = await this.inBatches(ids, ({ db }, batch) =>
        db
          .select({
            memberId: table[member],
            targetId: sql<string>`coalesce(area_id, group_id)`,
            isArea: sql<boolean>`area_id is not null`,
            siteId: table.siteId,
            isPrimary: 'isPrimary' in table ? table.isPrimary : sql<boolean>`false`,
            isEnded: sql<boolean>`${table === endedActivation}::boolean`,
          })
          .from(table)
          .where(isAnyOf(table[member], batch)),
      )
      await forEachPaced(rows, (row) => links.set(row.memberId, [...(links.get(row.memberId) ?? []), row]))
    }
    return (id) => links.get(id) ?? []
  }
}
