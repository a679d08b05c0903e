import { eq } from 'drizzle-orm'
import { CLIENT_TERMS, type ClientTerms, type UserRow, users } from '#modules/identity/index.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { only, Refused } from '#platform/errors.ts'
import { client } from '#schema/clients.ts'
import { user } from '#schema/identity.ts'

export const noSuchUser = (): Refused => new Refused(404, 'Failed to find user')

export async function findUser({ db }: ClientWork, userId: string): Promise<UserRow> {
  const [row] = await db.select().from(user).where(eq(user.userId, userId))
  if (!row) throw noSuchUser()
  return row
}

export async function lockUser(work: ClientWork, userId: string, version?: number): Promise<UserRow> {
  await findUser(work, userId)
  return users.lock(work, userId, version)
}

export async function clientOf({ db, clientId }: ClientWork): Promise<typeof client.$inferSelect> {
  return only(await db.select().from(client).where(eq(client.clientId, clientId)))
}

export async function termsOf({ db, clientId }: ClientWork): Promise<ClientTerms> {
  return only(await db.select(CLIENT_TERMS).from(client).where(eq(client.clientId, clientId)))
}
