import { type SQL, type SQLWrapper, sql } from 'drizzle-orm'
import { inProvider, type StaffWork } from '#modules/identity/index.ts'
import type { AuditNote } from '#platform/database/work.ts'
import { discardFile, keepFile } from '#platform/files/files.ts'
import { asStaged, type ReceivedFile } from '#platform/files/receive-file.ts'
import type { Actor } from '#platform/http/actor.ts'

// What documents and software have in common.

/** Staff see everything. An approved installer's users see what is shared, whichever client they are browsing. */
export function isSeenBy({ permissions, homeClientId }: Actor, isShared: SQLWrapper): SQL {
  if (permissions.has('KMSUSER_USER')) return sql`true`
  return sql`${isShared} and exists (
    select from client where client_id = ${homeClientId} and is_engineer and trial_ends_at is null)`
}

export function recordChange(
  work: StaffWork,
  note: AuditNote,
  { kept, discarded }: { kept?: ReceivedFile; discarded?: { fileId: string } } = {},
): Promise<void> {
  return inProvider(work, async (provider) => {
    if (kept) await keepFile(provider, asStaged(kept), { siteId: null })
    if (discarded) await discardFile(provider, discarded.fileId)
    provider.audit(note)
  })
}
