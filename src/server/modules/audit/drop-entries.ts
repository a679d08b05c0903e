import { and, eq, gt, lte } from 'drizzle-orm'
import { auditEntry } from '#platform/database/tables.ts'
import type { OpenWork } from '#platform/database/work.ts'
import type { Stretch } from '#platform/records/expiring.ts'
import { openChain, saveChain } from './chain.ts'
import { Seals } from './seals.ts'

const ENTRIES_IN_CHUNK = 500

/** Deletes a chunk of entries from before an instant, off the start of a client's chain. Returns how many. */
export async function dropOldestEntries(work: OpenWork, { clientId, before }: Stretch): Promise<number> {
  const ends = await openChain(work, clientId)
  const inChain = and(eq(auditEntry.clientId, clientId), gt(auditEntry.position, ends.startPosition))
  const first = await work.db
    .select()
    .from(auditEntry)
    .where(inChain)
    .orderBy(auditEntry.position)
    .limit(ENTRIES_IN_CHUNK)

  const tooNew = first.findIndex(({ at }) => at >= before)
  const old = tooNew === -1 ? first : first.slice(0, tooNew)
  // Only a sound seal is believed, or backdating an entry would be a way to have it deleted.
  const seals = new Seals(work.secrets)
  const last = old.findLast(
    (entry, index) => entry.seal === seals.seal(old[index - 1]?.seal ?? ends.startSeal, entry),
  )
  if (!last?.position || !last.seal) return 0

  await work.db.delete(auditEntry).where(and(inChain, lte(auditEntry.position, last.position)))
  await saveChain(work, { ...ends, startPosition: last.position, startSeal: last.seal })
  return old.indexOf(last) + 1
}
