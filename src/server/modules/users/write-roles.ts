import { and, eq, not } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import { describePermission, withReading } from '#contracts/permission-labels.ts'
import type { Permission } from '#contracts/permissions.ts'
import type { roleApi } from '#contracts/roles.ts'
import { listAvailableFeatures } from '#modules/features/index.ts'
import { MEMBER, permissionsOpenTo, roles } from '#modules/identity/index.ts'
import { forbidden, invalid } from '#platform/errors.ts'
import { user, userRole } from '#schema/identity.ts'
import { termsOf } from './find-user.ts'
import { type Administering, requireCover } from './granting.ts'
import { keepingAnAdministrator } from './last-administrator.ts'
import type { RoleRow } from './membership.ts'
import { claimOf, lockManagedRole, permissionsOfFeatures, type Rights } from './role-claims.ts'

const NOTHING: Rights = { isAdministrator: false, staysSignedIn: false, featureIds: [], permissions: [] }

/** With either of these, whatever else a user holds counts in other clients too. */
const CARRY_RIGHTS_ABROAD: readonly Permission[] = ['CLIENT_READ', 'KMSUSER_USER']

/** A group may keep what has gone dormant, and may gain only what the client has. */
async function checkAdditions(context: Administering, before: Rights, after: Rights): Promise<void> {
  const available = (await listAvailableFeatures(context)).map(({ featureId }) => featureId)
  if (after.featureIds.some((id) => !before.featureIds.includes(id) && !available.includes(id))) {
    throw invalid('featureIds', 'Feature not found')
  }
  const open = permissionsOpenTo(await termsOf(context))
  const beyond = after.permissions.find((it) => !before.permissions.includes(it) && !open.includes(it))
  if (beyond) {
    throw invalid('permissions', `None of this client's features lets anyone ${describePermission(beyond)}`)
  }
}

/** The rights to store, once it is sure that the caller may give them. */
async function settleRights(
  context: Administering,
  before: Rights,
  changes: Partial<Rights>,
): Promise<Rights> {
  const {
    isAdministrator = before.isAdministrator,
    staysSignedIn = before.staysSignedIn,
    featureIds = before.featureIds,
    permissions = before.permissions,
  } = changes
  // Those that it keeps stay in their order, so that sending them in another is no change.
  const kept = before.featureIds.filter((id) => featureIds.includes(id))
  const after = {
    isAdministrator,
    staysSignedIn,
    featureIds: [...new Set([...kept, ...featureIds])],
    permissions,
  }
  await checkAdditions(context, before, after)
  if (changes.permissions || changes.featureIds) {
    after.permissions = withReading(permissions, await permissionsOfFeatures(context, featureIds))
  }
  requireCover(context.grantor, await claimOf(context, after), 'This would give')
  return after
}

/** To widen a group is to give its members more in every client that they reach, where the caller may have nothing. */
async function checkReachOfMembers(context: Administering, before: RoleRow, after: Rights): Promise<void> {
  const beyondCaller = CARRY_RIGHTS_ABROAD.filter((it) => context.grantor.lacking.includes(it))
  if (beyondCaller.length === 0) return
  const members = await context.db
    .select({ displayName: user.displayName, named: MEMBER.named })
    .from(user)
    .innerJoin(userRole, eq(userRole.userId, user.userId))
    .where(and(eq(userRole.roleId, before.roleId), not(MEMBER.isAdministrator)))
  const given = (await claimOf(context, after)).named
  const gainer = members.find(
    ({ named }) => beyondCaller.some((it) => named.includes(it)) && given.some((it) => !named.includes(it)),
  )
  if (gainer) {
    throw forbidden(
      `${gainer.displayName} is in this group and works in clients that you cannot reach, so you cannot add to its rights`,
    )
  }
}

export async function createRole(
  context: Administering,
  { name, ...rights }: ParsedInputOf<typeof roleApi.create>,
): Promise<RoleRow> {
  return roles.insert(context, { name, ...(await settleRights(context, NOTHING, rights)) })
}

export function updateRole(
  context: Administering,
  { roleId, version, confirmNoAdministrator, name, ...changes }: ParsedInputOf<typeof roleApi.update>,
): Promise<RoleRow> {
  return keepingAnAdministrator(context, confirmNoAdministrator, async () => {
    const before = await lockManagedRole(context, roleId, version)
    const rights = await settleRights(context, before, changes)
    await checkReachOfMembers(context, before, rights)
    return roles.update(context, before, { name, ...rights })
  })
}
