import { eq, sql } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Usage } from '#contracts/core/fields.ts'
import type { roleApi } from '#contracts/roles.ts'
import { roles, users } from '#modules/identity/index.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { type Asking, examplesOf, stillInUse } from '#platform/records/dependants.ts'
import { userRole } from '#schema/identity.ts'
import type { Administering } from './granting.ts'
import { keepingAnAdministrator } from './last-administrator.ts'
import { rolesOf, setMembership } from './membership.ts'
import { findRole, lockManagedRole } from './role-claims.ts'

const HAS_NO_OTHER = sql`not exists (
  select from user_role other where other.user_id = user_role.user_id and other.role_id <> user_role.role_id)`

/** Every user is in a group, so those for whom this is the only one stand in the way. The rest just leave it. */
export async function usageOfRole(work: Asking, { roleId }: { roleId: string }): Promise<Usage> {
  await findRole(work, roleId)
  const isStranded = sql`${eq(userRole.roleId, roleId)} and ${HAS_NO_OTHER}`
  const count = await work.db.$count(userRole, isStranded)
  if (count === 0) return { uses: [] }
  const what = `${count === 1 ? 'user who is' : 'users who are'} in no other group`
  return { uses: [{ what, count, examples: await examplesOf(work, 'user_role', isStranded) }] }
}

async function emptyRole(work: ClientWork, roleId: string): Promise<void> {
  for (const { userId } of await work.db.select().from(userRole).where(eq(userRole.roleId, roleId))) {
    const member = await users.lock(work, userId)
    const roleIds = (await rolesOf(work, userId)).map((group) => group.roleId).filter((id) => id !== roleId)
    await setMembership(work, member, { roleIds })
    await users.touch(work, member)
  }
}

export function deleteRole(
  context: Administering,
  { roleId, confirmNoAdministrator }: ParsedInputOf<typeof roleApi.remove>,
): Promise<void> {
  return keepingAnAdministrator(context, confirmNoAdministrator, async () => {
    const row = await lockManagedRole(context, roleId)
    const usage = await usageOfRole(context, row)
    if (usage.uses.length > 0) throw stillInUse(row.name, usage)
    await emptyRole(context, roleId)
    await roles.remove(context, row)
  })
}
