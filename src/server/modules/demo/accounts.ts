import { inArray } from 'drizzle-orm'
import { DEMO_USERNAMES, type DemoUsername } from '#contracts/demo.ts'
import { setPasswordHash, startSession } from '#modules/identity/index.ts'
import { sameText } from '#platform/database/columns.ts'
import { type OpenWork, SYSTEM } from '#platform/database/work.ts'
import { notFound } from '#platform/errors.ts'
import { user } from '#schema/identity.ts'

export async function resetDemoPasswords(work: OpenWork, passwordHash: string): Promise<void> {
  for (const { clientId, userId } of await work.db
    .select()
    .from(user)
    .where(inArray(user.username, DEMO_USERNAMES))) {
    await work.withinClient(clientId, SYSTEM, (inside) => setPasswordHash(inside, userId, passwordHash))
  }
}

/** Returns a session's token, with no password asked. */
export async function signInAs(work: OpenWork, username: DemoUsername): Promise<string> {
  const [account] = await work.db.select().from(user).where(sameText(user.username, username))
  if (!account) throw notFound('user')
  return startSession(work, account.userId)
}
