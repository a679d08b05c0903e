import { everyVerb, PERMISSIONS, type Permission, STAFF_PERMISSIONS } from '#contracts/permissions.ts'
import type { Db } from '#platform/database/work.ts'
import { unauthenticated } from '#platform/errors.ts'
import type { Actor } from '#platform/http/actor.ts'
import { readDestinations, readMember } from './read-rights.ts'
import { type Destination, type Member, standingAtHome, standingIn } from './rights.ts'

// Nobody grants, or takes over an account with, rights they lack. Both sides are compared as they would stand if the
// client had every feature, as a right that is dormant today wakes by itself when the client is given more.

/** The caller, as a giver of rights in the client that they are browsing. */
export interface Grantor {
  /** Of this client, or of the provider. An administrator of a managing client is only a visitor here. */
  isAdministrator: boolean
  /** What one of this client's users could come to hold, and the caller could not. */
  lacking: readonly Permission[]
}

/** What a group gives, or a user is given, before the client's features and any site limit cut it down. */
export interface Claim {
  isAdministrator: boolean
  staysSignedIn: boolean
  named: readonly Permission[]
}

/** In a visitor's hands these concern the client that they visit. In a user's own they reach onwards, to others. */
const REACH_ONWARDS = everyVerb('CLIENT')

function atFullest(
  member: Member,
  here: Destination,
  { wayIn, permissions }: Actor,
  now: Date,
): Permission[] {
  if (wayIn === 'home') return [...member.named]
  if (wayIn === 'staff') return [...permissions]
  const held = standingIn(member, { ...here, allowed: PERMISSIONS }, now)?.permissions ?? []
  return [...held].filter((permission) => !REACH_ONWARDS.includes(permission))
}

/** Read across clients. */
export async function readGrantor(db: Db, actor: Actor, now: Date): Promise<Grantor> {
  if (actor.isAdministrator && (actor.wayIn === 'home' || actor.wayIn === 'staff')) {
    return { isAdministrator: true, lacking: [] }
  }
  const member = await readMember(db, actor.userId)
  const [here] = member ? await readDestinations(db, member, [actor.clientId], now) : []
  if (!member || !here) throw unauthenticated()

  const harmless = [...atFullest(member, here, actor, now), ...(here.isProvider ? [] : STAFF_PERMISSIONS)]
  return { isAdministrator: false, lacking: PERMISSIONS.filter((it) => !harmless.includes(it)) }
}

/** Administrators hold what later releases add, so no list of permissions is a match for them. */
export function covers(grantor: Grantor, claim: Claim): boolean {
  if (grantor.isAdministrator) return true
  if (claim.isAdministrator || claim.staysSignedIn) return false
  return !claim.named.some((permission) => grantor.lacking.includes(permission))
}

/** What a user holds at home whenever they can sign in: as if neither they were disabled nor their client locked out. */
export function permissionsOf(member: Member): Permission[] {
  const home = { ...member.home, lockedOutForNonPayment: false }
  const beforeAnyTrialEnds = new Date(0)
  return [...(standingAtHome({ ...member, isDisabled: false, home }, beforeAnyTrialEnds)?.permissions ?? [])]
}
