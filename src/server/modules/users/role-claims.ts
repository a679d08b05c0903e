import { eq } from 'drizzle-orm'
import type { Permission } from '#contracts/permissions.ts'
import { type Claim, roles } from '#modules/identity/index.ts'
import { isAnyOf } from '#platform/database/columns.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { notFound, type Refused } from '#platform/errors.ts'
import { requireVersion } from '#platform/records/edits.ts'
import { feature } from '#schema/features.ts'
import { role } from '#schema/identity.ts'
import { type Granting, requireCover } from './granting.ts'
import { type RoleRow, referencedRoles } from './membership.ts'

export type Rights = Pick<RoleRow, 'isAdministrator' | 'staysSignedIn' | 'featureIds' | 'permissions'>

export const noSuchRole = (): Refused => notFound('user group')

export async function permissionsOfFeatures(
  { db }: ClientWork,
  featureIds: readonly string[],
): Promise<Permission[]> {
  const rows = await db.select().from(feature).where(isAnyOf(feature.featureId, featureIds))
  return rows.flatMap(({ permissions }) => permissions)
}

export async function claimOf(work: ClientWork, group: Rights): Promise<Claim> {
  const { isAdministrator, staysSignedIn, featureIds, permissions } = group
  const named = [...permissions, ...(await permissionsOfFeatures(work, featureIds))]
  return { isAdministrator, staysSignedIn, named }
}

export async function requireGivable(context: Granting, roleIds: readonly string[]): Promise<void> {
  for (const group of await referencedRoles(context, roleIds)) {
    requireCover(context.grantor, await claimOf(context, group), `${group.name} gives`)
  }
}

export async function findRole({ db }: ClientWork, roleId: string): Promise<RoleRow> {
  const [row] = await db.select().from(role).where(eq(role.roleId, roleId))
  if (!row) throw noSuchRole()
  return row
}

/** Takes a group for a change of any kind, which only someone who holds all that it gives may make. */
export async function lockManagedRole(context: Granting, roleId: string, version?: number): Promise<RoleRow> {
  await findRole(context, roleId)
  const row = await roles.lock(context, roleId)
  // The store would call it a role, which no page does.
  requireVersion(row, version, 'this user group')
  requireCover(context.grantor, await claimOf(context, row), `${row.name} gives`)
  return row
}
