import { randomBytes } from 'node:crypto'
import { and, eq, isNull } from 'drizzle-orm'
import { auditEntry } from '#platform/database/tables.ts'
import type { OpenWork } from '#platform/database/work.ts'
import { job } from '#platform/jobs/job.ts'
import { openChain, saveChain, saveSeals } from './chain.ts'
import { Seals } from './seals.ts'

const ENTRIES_IN_CHUNK = 200

/** Returns whether more are waiting. Entries join the chain as they become visible, which need not be in order of id. */
async function sealChunk(work: OpenWork, clientId: string): Promise<boolean> {
  const ends = await openChain(work, clientId)
  const entries = await work.db
    .select()
    .from(auditEntry)
    .where(and(eq(auditEntry.clientId, clientId), isNull(auditEntry.position)))
    .orderBy(auditEntry.auditEntryId)
    .limit(ENTRIES_IN_CHUNK)

  const seals = new Seals(work.secrets)
  for (const entry of entries) {
    entry.position = ++ends.endPosition
    entry.salt = randomBytes(16).toString('base64url')
    entry.digest = seals.digest(entry.salt, entry)
    entry.seal = seals.seal(ends.endSeal, entry)
    ends.endSeal = entry.seal
  }
  await saveSeals(work, entries)
  await saveChain(work, ends)
  return entries.length === ENTRIES_IN_CHUNK
}

/** Sealing as entries are written would make all of a client's writes take turns. */
export const sealAuditEntries = job({
  name: 'seal-audit-entries',
  cron: '* * * * *',
  async run({ transactions }) {
    const waiting = await transactions.readAcrossClients('history', (db) =>
      db
        .selectDistinct({ clientId: auditEntry.clientId })
        .from(auditEntry)
        .where(isNull(auditEntry.position)),
    )
    for (const { clientId } of waiting) {
      for (let hasMore = true; hasMore; ) {
        await transactions.giveWay()
        hasMore = await transactions.acrossClients('history', (work) => sealChunk(work, clientId))
      }
    }
  },
})
