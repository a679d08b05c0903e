import { and, eq, isNotNull, sql } from 'drizzle-orm'
import type { Db } from '#platform/database/work.ts'
import { user } from '#schema/identity.ts'
import { MEMBER } from './read-rights.ts'

/** Those who can always put things right, and can be written to. */
export function readAdministrators(
  db: Db,
  clientId: string,
): Promise<{ name: string; email: string; userId: string }[]> {
  const canSignIn = and(eq(user.isDisabled, false), isNotNull(user.passwordHash))
  return db
    .select({ name: user.displayName, email: sql<string>`${user.email}`, userId: user.userId })
    .from(user)
    .where(and(eq(user.clientId, clientId), canSignIn, isNotNull(user.email), MEMBER.isAdministrator))
    .orderBy(user.displayName)
}
