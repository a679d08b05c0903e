import { and, desc, eq, isNotNull, sql } from 'drizzle-orm'
import { auditChain, auditEntry } from '#platform/database/tables.ts'
import { takeTurn } from '#platform/database/take-turn.ts'
import type { OpenWork } from '#platform/database/work.ts'
import { type Chain, type Entry, Seals } from './seals.ts'

type Ends = Omit<Chain, 'proof'>

/** Whatever changes a client's sealed entries, or adds to them, takes this first. */
export function lockChain({ db }: OpenWork, clientId: string): Promise<void> {
  return takeTurn({ db, clientId }, 'audit chain')
}

/** Ends that have been tampered with are marked, as saving them again would otherwise vouch for them. */
export async function openChain(work: OpenWork, clientId: string): Promise<Ends> {
  const { db, now, secrets } = work
  await lockChain(work, clientId)
  const [stored] = await db.select().from(auditChain).where(eq(auditChain.clientId, clientId))
  const [last] = await db
    .select({ position: auditEntry.position, seal: auditEntry.seal })
    .from(auditEntry)
    .where(and(eq(auditEntry.clientId, clientId), isNotNull(auditEntry.position)))
    .orderBy(desc(auditEntry.position))
    .limit(1)

  const ends = stored ?? {
    clientId,
    startPosition: 0,
    startSeal: '',
    endPosition: 0,
    endSeal: '',
    brokenAt: null,
  }
  if (last?.position && last.position > ends.endPosition)
    return { ...ends, endPosition: last.position, endSeal: last.seal ?? '', brokenAt: ends.brokenAt ?? now }
  const isSound = !stored || stored.proof === new Seals(secrets).chainProof(stored)
  return isSound ? ends : { ...ends, brokenAt: ends.brokenAt ?? now }
}

export async function saveChain({ db, secrets }: OpenWork, ends: Ends): Promise<void> {
  const row = { ...ends, proof: new Seals(secrets).chainProof(ends) }
  await db.insert(auditChain).values(row).onConflictDoUpdate({ target: auditChain.clientId, set: row })
}

type Sealing = Pick<Entry, 'auditEntryId' | 'position' | 'salt' | 'digest' | 'seal'>

export async function saveSeals({ db }: OpenWork, entries: readonly Sealing[]): Promise<void> {
  const rows = entries.map((it) => [it.auditEntryId, it.position, it.salt, it.digest, it.seal])
  await db.execute(sql`
    update audit_entry set position = (sealed ->> 1)::bigint, salt = sealed ->> 2, digest = sealed ->> 3, seal = sealed ->> 4
    from jsonb_array_elements(${JSON.stringify(rows)}::jsonb) sealed
    where audit_entry_id = (sealed ->> 0)::bigint`)
}
