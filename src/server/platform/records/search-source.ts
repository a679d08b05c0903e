import { type SQL, type SQLWrapper, sql } from 'drizzle-orm'
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core'
import type { SearchType } from '#contracts/search.ts'
import type { Crossing } from '../database/work.ts'
import type { Actor } from '../http/actor.ts'

/** How universal search finds one table's records. The module that owns the table lists this in its manifest. */
export interface SearchSource {
  type: SearchType
  table: PgTable
  /** The result's title. A match in it beats a match elsewhere. */
  name: SQLWrapper
  /** Only the rows that meet this are found. */
  only?: SQLWrapper
  /** The name together with whatever else identifies the record. */
  details?: SQLWrapper
  /** Or the name together with where the record is, which counts for less, as its neighbours share that. */
  place?: SQLWrapper
  /** For a table that can grow large: those of the three above that its search index holds. The rest are scanned. */
  indexed?: readonly PgColumn[]
  /** A part of `place` that no index holds, and that finds a record by itself. It is scanned, so most rows' should be null. */
  sparse?: SQLWrapper
  /** Another way in which what was typed may be stored, such as a number without its spaces. */
  respell?(typed: string): string | undefined
  /** Its records are also found through the best matches of another type, as a flat leads to who lives there. */
  through?: { type: SearchType; idsFor(ids: SQL): SQL }
  /** For a table that is read across clients, where no policy limits it. */
  across?: { reason: Crossing; visible(actor: Actor, now: string): SQLWrapper }
  /** Worked out only for the results on the page. */
  show(actor: Actor): { url: SQL; description: SQLWrapper; type?: SQL; client?: SQLWrapper }
}

/** The path of a record's page. */
export function pathTo(prefix: string, id: SQLWrapper): SQL {
  return sql`${`${prefix}/`}::text || ${id}`
}

/** A description made of those parts that are not null. */
export function describedBy(...parts: SQLWrapper[]): SQL {
  return sql`concat_ws(' · ', ${sql.join(parts, sql`, `)})`
}
