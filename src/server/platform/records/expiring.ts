import { type SQL, type SQLWrapper, sql } from 'drizzle-orm'
import type { PgTable } from 'drizzle-orm/pg-core'
import type { Expired } from '#contracts/retention.ts'
import type { OpenWork } from '../database/work.ts'

/** A client's rows from one instant up to, and not including, another. */
export interface Stretch {
  clientId: string
  from: string
  before: string
}

/** A table whose rows go when one of their client's retention periods has run. */
export interface Expiring {
  kind: Expired['kind']
  table: PgTable
  /** When a row's period begins. */
  at: SQLWrapper
  /** What a preview calls its rows. Those that only follow from others have no name. */
  what?: string
  /** Deletes a chunk and says how many, for rows that take more than deleting. */
  purge?(this: void, work: OpenWork, stretch: Stretch): Promise<number>
}

export function isInStretch(at: SQLWrapper, { clientId, from, before }: Stretch): SQL {
  return sql`client_id = ${clientId} and ${at} >= ${from}::timestamptz and ${at} < ${before}::timestamptz`
}
