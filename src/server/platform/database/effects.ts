import pg from 'pg'
import type { QueuedJob } from '../jobs/job.ts'
import type { Jobs } from '../jobs/jobs.ts'
import { CHANNEL, type Connection } from './database.ts'
import { insertRows } from './many-rows.ts'
import { auditEntry } from './tables.ts'
import type { Db } from './work.ts'

/** What a transaction has asked for besides its own writes, held until just before it commits. */
export class Effects {
  readonly auditEntries: (typeof auditEntry.$inferInsert)[] = []
  readonly jobs: QueuedJob[] = []
  readonly notifications = new Set<string>()
  /** Whether any audit entry has been written. */
  isAudited = false

  writeAudit(db: Db): Promise<void> {
    this.isAudited ||= this.auditEntries.length > 0
    return insertRows(db, auditEntry, this.auditEntries.splice(0))
  }

  async write(connection: Connection, db: Db, jobs: Jobs): Promise<void> {
    await this.writeAudit(db)
    if (this.jobs.length > 0) {
      // The confined roles have no rights over the queue.
      await connection.query('set local role none')
      await jobs.insert(connection, this.jobs)
    }
  }

  /** The notifications share its round trip, as the transaction's locks are held until then. */
  async commit(connection: Connection): Promise<void> {
    const notify = [...this.notifications].map(
      (payload) => `notify ${CHANNEL}, ${pg.escapeLiteral(payload)}; `,
    )
    const results: pg.QueryResult | pg.QueryResult[] = await connection.query(`${notify.join('')}commit`)
    // PostgreSQL answers COMMIT with a quiet ROLLBACK if an earlier error was caught and ignored.
    if ([results].flat().at(-1)?.command !== 'COMMIT')
      throw new Error('The transaction had already failed, and was rolled back')
  }
}
