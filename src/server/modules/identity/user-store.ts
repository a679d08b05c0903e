import type { ClientWork } from '#platform/database/work.ts'
import { RecordStore } from '#platform/records/record-store.ts'
import { user } from '#schema/identity.ts'

export type UserRow = typeof user.$inferSelect

export const USERNAME_IN_USE = 'Username is already in use'
export const EMAIL_IN_USE = 'E-mail is already used by another user'

export const users = new RecordStore(user, {
  // Someone who is invited has yet to choose their username.
  label: (row) => (row.passwordHash === null ? row.displayName : row.username),
  secret: ['passwordHash', 'twoFactorSealed'],
  clashes: {
    user_username_unique: { property: 'username', message: USERNAME_IN_USE },
    user_email_unique: { property: 'email', message: EMAIL_IN_USE },
  },
})

export async function setPasswordHash(work: ClientWork, userId: string, passwordHash: string): Promise<void> {
  await users.update(work, await users.lock(work, userId), { passwordHash, forceChangePassword: false })
}
