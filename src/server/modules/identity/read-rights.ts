import { eq, type SQL, type SQLWrapper, sql } from 'drizzle-orm'
import type { Permission } from '#contracts/permissions.ts'
import { isAnyOf } from '#platform/database/columns.ts'
import type { Db } from '#platform/database/work.ts'
import type { Actor } from '#platform/http/actor.ts'
import { client } from '#schema/clients.ts'
import { user } from '#schema/identity.ts'
import { type Destination, type Member, type Standing, standingIn } from './rights.ts'

// What rights are worked out from. All of it is read across clients.

/** As one string, which costs every request less to decode than an array. */
function permissionsFrom(rows: SQL): SQL<Permission[]> {
  return sql`(select coalesce(string_agg(array_to_string(permissions, ' '), ' '), '') from (${rows}) held)`.mapWith(
    namesIn,
  )
}

const MOST_LISTS_KEPT = 500
const splitLists = new Map<string, Permission[]>()

/** Every request reads some hundreds of names, and few lists of them are different. */
function namesIn(list: string): Permission[] {
  const names = splitLists.get(list) ?? (list.split(' ').filter((name) => name !== '') as Permission[])
  if (splitLists.size >= MOST_LISTS_KEPT) splitLists.clear()
  splitLists.set(list, names)
  return [...names]
}

/** The start of a subquery, for a query on `user`. */
export const OWN_ROLES = sql`user_role join role using (role_id) where user_role.user_id = "user".user_id`

/** For a query on `user`. */
export const STAYS_SIGNED_IN = sql<boolean>`exists (select from ${OWN_ROLES} and stays_signed_in)`

/** For a query on `client`. */
export const CLIENT_TERMS = {
  clientId: client.clientId,
  name: client.name,
  isProvider: client.isProvider,
  isEngineer: client.isEngineer,
  lockedOutForNonPayment: client.lockedOutForNonPayment,
  trialEndsAt: client.trialEndsAt,
  twoFactorRequired: client.twoFactorRequired,
  allowed: permissionsFrom(sql`select permissions from feature where feature_id = any(client.feature_ids)`),
}

/** For a query on `user` and their own `client`. */
export const MEMBER = {
  userId: user.userId,
  displayName: user.displayName,
  isDisabled: user.isDisabled,
  forceChangePassword: user.forceChangePassword,
  twoFactorType: user.twoFactorType,
  isAdministrator: sql<boolean>`exists (select from ${OWN_ROLES} and is_administrator)`,
  named: permissionsFrom(sql`
    select permissions from ${OWN_ROLES} union all
    select permissions from feature where feature_id = any(array(select unnest(feature_ids) from ${OWN_ROLES}))`),
  siteIds: sql<
    string[] | null
  >`(select array_agg(site_id) from user_site_limit limits where limits.user_id = "user".user_id)`,
  home: CLIENT_TERMS,
}

/** The sites where a query's `relationship` is appointed at this moment, each by its own clock. */
function appointedSites(now: string): SQL {
  return sql`select appointment.site_id from appointment join area on area.area_id = appointment.site_id
    where appointment.relationship_id = relationship.relationship_id
      and validity_state(start_date, end_date, ${now}, time_zone) = 'current'`
}

/** The relationships that let one client into a query's `client` at this moment. */
export function relationshipsInForce(homeClientId: string, now: string): SQL {
  return sql`relationship where relationship.client_id = client.client_id and other_client_id = ${homeClientId}
    and ended_at is null and (kind <> 'engineer' or exists (${appointedSites(now)}))`
}

/** For a query on `client`: the user's own, and those that they may switch to. */
export function isReachableBy({ homeClientId, permissions }: Actor, now: string): SQLWrapper {
  const isHome = eq(client.clientId, homeClientId)
  if (!permissions.has('CLIENT_READ')) return isHome
  if (permissions.has('KMSUSER_USER')) return sql`true`
  return sql`(${isHome} or exists (select from ${relationshipsInForce(homeClientId, now)}))`
}

export async function readMember(db: Db, userId: string): Promise<Member | undefined> {
  const [member] = await db
    .select(MEMBER)
    .from(user)
    .innerJoin(client, eq(client.clientId, user.clientId))
    .where(eq(user.userId, userId))
  return member
}

export function readDestinations(
  db: Db,
  member: Member,
  clientIds: readonly string[],
  now: Date,
): Promise<Destination[]> {
  const at = now.toISOString()
  const relationship = sql<Destination['relationship']>`(
    select json_build_object('relationshipId', relationship_id, 'kind', kind, 'isSettingUp', is_setting_up,
      'residents', residents, 'editsDetails', edits_details, 'siteIds', array(${appointedSites(at)}))
    from ${relationshipsInForce(member.home.clientId, at)})`
  return db
    .select({ ...CLIENT_TERMS, relationship })
    .from(client)
    .where(isAnyOf(client.clientId, clientIds))
}

/** A user's rights in each of these clients, by its id. Those that they cannot reach are left out. */
export async function readStandings(
  db: Db,
  userId: string,
  clientIds: readonly string[],
  now: Date,
): Promise<Map<string, Standing>> {
  const member = await readMember(db, userId)
  if (!member) return new Map()
  const destinations = await readDestinations(db, member, clientIds, now)
  const standings = destinations.flatMap((destination) => standingIn(member, destination, now) ?? [])
  return new Map(standings.map((standing) => [standing.clientId, standing]))
}
