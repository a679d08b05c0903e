import { createHmac } from 'node:crypto'
import type { auditChain, auditEntry } from '#platform/database/tables.ts'
import type { Secrets } from '#platform/secrets.ts'

export type Entry = typeof auditEntry.$inferSelect
export type Chain = typeof auditChain.$inferSelect
/** All of an entry that an erasure may change. */
export type Wording = Pick<Entry, 'actorName' | 'details'>

const inOrderOfKeys = (_key: string, value: unknown): unknown =>
  value !== null && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).toSorted(([one], [other]) => (one < other ? -1 : 1)))
    : value

/** They need the installation's key, so nobody who has only the database can make one. The format never changes once released. */
export class Seals {
  readonly #key: Buffer

  constructor(secrets: Secrets) {
    this.#key = secrets.keyFor('audit-log')
  }

  digest(salt: string, { actorName, details }: Wording): string {
    return this.#sign('digest', salt, actorName, details)
  }

  /** It covers the wording only through the digest, and so outlasts an erasure. */
  seal(previous: string, entry: Entry): string {
    const { position, auditEntryId, clientId, siteId, at, userId, entity, action, recordId, personId } = entry
    const facts = [position, auditEntryId, clientId, siteId, at, userId, entity, action, recordId, personId]
    return this.#sign('seal', previous, facts, entry.digest)
  }

  redactionProof({ seal, actorName, details }: Entry): string {
    return this.#sign('redaction', seal, actorName, details)
  }

  /** The wording is as it was sealed, or as an erasure left it. */
  isWordingSound(entry: Entry): boolean {
    return entry.salt === null
      ? entry.redactionProof === this.redactionProof(entry)
      : entry.digest === this.digest(entry.salt, entry)
  }

  chainProof(chain: Omit<Chain, 'proof'>): string {
    const { clientId, startPosition, startSeal, endPosition, endSeal, brokenAt } = chain
    return this.#sign('chain', clientId, startPosition, startSeal, endPosition, endSeal, brokenAt)
  }

  #sign(...parts: unknown[]): string {
    return createHmac('sha256', this.#key).update(JSON.stringify(parts, inOrderOfKeys)).digest('base64url')
  }
}
