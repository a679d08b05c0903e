import type { Rights } from '#contracts/core/fields.ts'
import type { Permission, PermissionEntity } from '#contracts/permissions.ts'
import type { Author, Scope } from '../database/work.ts'
import { forbidden } from '../errors.ts'
import type { Platform } from '../platform.ts'

/** Who is calling, and with what rights in the client that they are browsing. */
export interface Actor extends Author, Scope {
  userId: string
  sessionId: string
  permissions: ReadonlySet<Permission>
  actionRequired: 'change-password' | null
}

/** Finds whose token this is. A check that the user did not ask for must not keep their session alive. */
export type Authenticate = (
  platform: Platform,
  token: string,
  options: { isActivity: boolean },
) => Promise<Actor | undefined>

export function requirePermission(actor: Actor, permission: Permission): void {
  if (!actor.permissions.has(permission)) throw forbidden(`You need the ${permission} permission to do this`)
}

/** A record with no site belongs to the whole client, and so to nobody who is limited to some sites. */
export function ownsSite({ siteIds }: Scope, siteId: string | null): boolean {
  return siteIds === null || (siteId !== null && siteIds.includes(siteId))
}

export function rightsOver(actor: Actor, entity: PermissionEntity, siteId: string | null): Rights {
  const isOwn = ownsSite(actor, siteId)
  return {
    edit: isOwn && actor.permissions.has(`${entity}_EDIT`),
    delete: isOwn && actor.permissions.has(`${entity}_DELETE`),
  }
}
