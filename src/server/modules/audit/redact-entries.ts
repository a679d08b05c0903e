import { isDeepStrictEqual } from 'node:util'
import { and, eq, type SQL, sql } from 'drizzle-orm'
import { auditEntry } from '#platform/database/tables.ts'
import type { OpenWork } from '#platform/database/work.ts'
import { lockChain } from './chain.ts'
import { type Entry, Seals, type Wording } from './seals.ts'

/**
 * The one way to take personal values out of audit entries, and leave their chain sound. It holds all that `where`
 * matches, so give it a few hundred at a time. Returns how many it changed.
 */
export async function redactAuditEntries(
  work: OpenWork,
  { clientId, where, redact }: { clientId: string; where: SQL; redact: (entry: Entry) => Wording },
): Promise<number> {
  const seals = new Seals(work.secrets)
  await lockChain(work, clientId)
  const entries = await work.db
    .select()
    .from(auditEntry)
    .where(and(eq(auditEntry.clientId, clientId), where))

  const changes = entries.flatMap((entry) => {
    // As the database will give it back.
    const { actorName, details } = JSON.parse(JSON.stringify(redact(entry))) as Wording
    if (actorName === entry.actorName && isDeepStrictEqual(details, entry.details)) return []
    // One that was tampered with must not come out of an erasure looking sound.
    const isVouchedFor = entry.seal !== null && seals.isWordingSound(entry)
    const proof = isVouchedFor ? seals.redactionProof({ ...entry, actorName, details }) : null
    return [{ id: entry.auditEntryId, name: actorName, details, proof }]
  })
  await work.db.execute(sql`
    update audit_entry set actor_name = redacted.name, details = redacted.details, salt = null, redaction_proof = proof
    from jsonb_to_recordset(${JSON.stringify(changes)}::jsonb) as redacted(id bigint, name text, details jsonb, proof text)
    where audit_entry_id = redacted.id`)
  return changes.length
}
