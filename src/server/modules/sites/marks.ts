import { type SQL, type SQLWrapper, sql } from 'drizzle-orm'
import type { Rights } from '#contracts/core/fields.ts'
import type { Now } from '#platform/database/prewritten.ts'
import type { Scope } from '#platform/database/work.ts'
import { invalid } from '#platform/errors.ts'
import { type Actor, ownsSite, rightsOver } from '#platform/http/actor.ts'

// People and fobs that an installer, manager or contractor makes for itself are marked as its own, and end with its
// relationship. schema/residents.ts enforces what is said here.

interface Marked {
  siteId: string | null
  relationshipId: string | null
}

/** The mark for a new record. A guest who may not add residents has no choice. */
export function markFor({ guest }: Scope, own: boolean | undefined): string | null {
  if (!guest) {
    if (own)
      throw invalid('own', "Only someone who is working in another's client can mark a record as their own")
    return null
  }
  if (guest.residents === 'editable') return own ? guest.relationshipId : null
  if (own === false)
    throw invalid('own', 'The owner has not allowed you to add residents or issue their fobs')
  return guest.relationshipId
}

/** False where an installer may only look. */
export function mayChangeResident({ guest }: Scope, { relationshipId }: Marked): boolean {
  return !guest || guest.residents === 'editable' || relationshipId === guest.relationshipId
}

export function holdsResident(scope: Scope, row: Marked): boolean {
  const isOwn = row.relationshipId !== null && row.relationshipId === scope.guest?.relationshipId
  return isOwn || (mayChangeResident(scope, row) && ownsSite(scope, row.siteId))
}

export function rightsOverResident(actor: Actor, entity: 'PERSON' | 'FOB', row: Marked): Rights {
  if (!holdsResident(actor, row)) return { edit: false, delete: false }
  return rightsOver(actor.guest ? { ...actor, siteIds: null } : actor, entity, row.siteId)
}

export function nameOfMark(relationshipId: SQLWrapper): SQL<string | null> {
  return sql`other_client_name(${relationshipId})`
}

/** Null unless the mark is what stops the record from working. */
export function obstacleOfMark(relationshipId: SQLWrapper, now: Now): SQL {
  return sql`nullif(relationship_state(${relationshipId}, ${now}), 'current')`
}
