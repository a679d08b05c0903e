import type { Rights } from '#contracts/core/fields.ts'
import type { Permission, PermissionEntity } from '#contracts/permissions.ts'
import type { LockOut, RequiredAction, WayIn } from '#contracts/reach.ts'
import type { Author, Scope } from '../database/work.ts'
import { forbidden, Refused } from '../errors.ts'
import type { Platform } from '../platform.ts'

/** Who is calling, and with what rights in the client that they are browsing. */
export interface Actor extends Author, Scope {
  /** For an API key, the key's own id: so nothing that is its owner's, here or in another client, is ever taken for its. */
  userId: string
  /** Blank where there is no session. */
  sessionId: string
  apiKey?: CallingKey | undefined
  /** The client that the user belongs to. */
  homeClientId: string
  wayIn: WayIn
  /** They are in an administrators' group of their own client. */
  isAdministrator: boolean
  permissions: ReadonlySet<Permission>
  actionRequired: RequiredAction | null
  /** While it is set, `permissions` holds only what an emergency needs. */
  lockOut: LockOut | null
}

export interface CallingKey {
  requestsPerMinute: number
  /** The user and the client whose rights its own depend on. */
  dependsOn: readonly string[]
}

/** What the platform needs to know of users. */
export interface Identity {
  /** Finds whose token this is. A check that the user did not ask for must not keep their session alive. */
  authenticate(
    this: void,
    platform: Platform,
    token: string,
    options: { isActivity: boolean },
  ): Promise<Actor | undefined>
  /** For a record that is not in the browsing client: the client that the user could switch to and see it in. */
  findElsewhere(
    this: void,
    platform: Platform,
    actor: Actor,
    record: { idKey: string; id: string; needs: readonly Permission[] },
  ): Promise<{ clientId: string; name: string } | undefined>
}

const LOCK_OUT_MESSAGES: Record<LockOut, string> = {
  'non-payment':
    'This account is locked for non-payment. Doors work as usual, and an administrator can still sign in to block a fob',
  'trial-ended':
    'The trial of this account has ended. Doors work as usual, and an administrator can still sign in to apply, or to block a fob',
}

export const lockedOut = (lockOut: LockOut): Refused => new Refused(402, LOCK_OUT_MESSAGES[lockOut])

/** Of a locked-out client's own users, only its administrators get in at all. */
export function isShutOut<Who extends Pick<Actor, 'lockOut' | 'wayIn' | 'isAdministrator'>>(
  who: Who,
): who is Who & { lockOut: LockOut } {
  return who.lockOut !== null && who.wayIn === 'home' && !who.isAdministrator
}

export function requirePermission({ permissions, lockOut }: Actor, permission: Permission): void {
  if (permissions.has(permission)) return
  throw lockOut ? lockedOut(lockOut) : forbidden(`You need the ${permission} permission to do this`)
}

/** A record with no site belongs to the whole client, and so to nobody who is limited to some sites. */
export function ownsSite({ siteIds }: Scope, siteId: string | null): boolean {
  return siteIds === null || (siteId !== null && siteIds.includes(siteId))
}

/** For changing what the whole client shares. `things` begins a sentence: "Time profiles". */
export function requireEverySite({ siteIds }: Scope, things: string): void {
  if (siteIds)
    throw forbidden(`${things} are shared by every site. You are limited to some, so you can only use them`)
}

export function rightsOver(actor: Actor, entity: PermissionEntity, siteId: string | null): Rights {
  const isOwn = !actor.lockOut && ownsSite(actor, siteId)
  return {
    edit: isOwn && actor.permissions.has(`${entity}_EDIT`),
    delete: isOwn && actor.permissions.has(`${entity}_DELETE`),
  }
}
