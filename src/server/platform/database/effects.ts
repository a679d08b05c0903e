import { sql } from 'drizzle-orm'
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
    if (this.notifications.size > 0) {
      const payloads = sql.param([...this.notifications])
      await db.execute(sql`select pg_notify(${CHANNEL}, payload) from unnest(${payloads}::text[]) payload`)
    }
    if (this.jobs.length > 0) {
      // The confined roles have no rights over the queue.
      await connection.query('set local role none')
      await jobs.insert(connection, this.jobs)
    }
  }
}
