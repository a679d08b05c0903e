import { eq } from 'drizzle-orm'
import type { ClientWork } from '#platform/database/work.ts'
import { only } from '#platform/errors.ts'
import { role, type user, userRole, userSiteLimit } from '#schema/identity.ts'
import { users } from './user-store.ts'

export interface NewUser extends Omit<typeof user.$inferInsert, 'clientId' | 'workingClientId'> {
  roleName: string
  /** Where it is not their own client. */
  workingClientId?: string
  siteIds?: readonly string[]
}

export async function createUser(
  work: ClientWork,
  { roleName, siteIds = [], ...values }: NewUser,
): Promise<typeof user.$inferSelect> {
  const { db, clientId } = work
  const { roleId } = only(await db.select().from(role).where(eq(role.name, roleName)))
  const created = await users.insert(work, { workingClientId: clientId, ...values })
  const { userId } = created

  await db.insert(userRole).values({ userId, roleId, clientId })
  for (const siteId of siteIds) await db.insert(userSiteLimit).values({ userId, siteId, clientId })
  users.audit(work, created, 'grant', { after: { roleName, siteIds } })
  return created
}
