import { type Client, securityFields, termFields } from '#contracts/clients.ts'
import { inClient, type Standing } from '#modules/identity/index.ts'
import { forbidden, type Refused } from '#platform/errors.ts'
import { lockedOut } from '#platform/http/actor.ts'
import type { Context, WaitingContext } from '#platform/http/handler.ts'

// What a user's standing in a client lets them do with the client's own record.

/**
 * Runs in a client that the user can reach. An engineer's role in the database cannot write the client's record and a
 * contractor's cannot see it, so their limits are lifted, and `run` must apply the rules below.
 */
export function inAccount<T>(
  context: WaitingContext,
  clientId: string,
  run: (context: Context) => Promise<T>,
): Promise<T> {
  return inClient(context, clientId, [], (there) =>
    there.wholeClient((work) => run({ ...work, actor: there.actor })),
  )
}

export const isStaff = ({ permissions }: Standing): boolean => permissions.has('KMSUSER_USER')

export function viewFor(standing: Standing): Client['view'] {
  const { wayIn, permissions, siteIds, actionRequired } = standing
  if (actionRequired || wayIn === 'contractor') return 'public'
  if (wayIn === 'engineer') return 'working'
  if (siteIds) return 'public'
  const runsIt = permissions.has('CLIENT_MANAGEOWN') || (wayIn !== 'home' && permissions.has('CLIENT_EDIT'))
  return runsIt || isStaff(standing) ? 'full' : 'working'
}

/** A client whose trial is over can still put its details in order, as they are what staff approve it on. */
function barByLockOut({ lockOut, wayIn }: Standing): Refused | undefined {
  return lockOut && !(lockOut === 'trial-ended' && wayIn === 'home') ? lockedOut(lockOut) : undefined
}

function barToEditing(standing: Standing): Refused | undefined {
  const needed = standing.wayIn === 'home' ? 'CLIENT_MANAGEOWN' : 'CLIENT_EDIT'
  const bar = barByLockOut(standing)
  if (bar || standing.permissions.has(needed)) return bar
  return standing.wayIn === 'home' || standing.wayIn === 'staff'
    ? forbidden(`You need the ${needed} permission to do this`)
    : forbidden('no access to edit Site Owner details')
}

function barToDeleting(standing: Standing, isProvider: boolean): Refused | undefined {
  if (isProvider) return forbidden('The provider cannot be deleted')
  const { wayIn, isAdministrator, permissions } = standing
  const mayDelete =
    wayIn === 'home'
      ? isAdministrator && permissions.has('CLIENT_MANAGEOWN')
      : permissions.has('CLIENT_DELETE')
  if (mayDelete) return barByLockOut(standing)
  return forbidden(
    "A client can be deleted only by its own administrator, by the provider's staff, or by the installer that is setting it up",
  )
}

export function mayEdit(standing: Standing): boolean {
  return !standing.actionRequired && !barToEditing(standing)
}

export function rightsOverClient(standing: Standing, isProvider: boolean): Client['can'] {
  const edit = mayEdit(standing)
  return {
    edit,
    delete: !standing.actionRequired && !barToDeleting(standing, isProvider),
    editSecurity: edit && standing.wayIn !== 'engineer',
    editTerms: edit && standing.wayIn === 'staff',
  }
}

export function requireEditing(standing: Standing): void {
  const bar = barToEditing(standing)
  if (bar) throw bar
}

export function requireDeleting(standing: Standing, isProvider: boolean): void {
  const bar = barToDeleting(standing, isProvider)
  if (bar) throw bar
}

/** A field is refused even if it would change nothing, or the answer would tell its hidden value. */
export function requireRightsOverFields(standing: Standing, input: object): void {
  const gives = (fields: object): boolean => Object.keys(fields).some((key) => key in input)
  if (gives(termFields) && !isStaff(standing)) {
    throw forbidden(
      "Only the provider's staff can change a client's kind, features, billing, managed service or lock-out",
    )
  }
  if (gives(securityFields) && standing.wayIn === 'engineer') {
    throw forbidden("An installer cannot change a site owner's security settings")
  }
}
