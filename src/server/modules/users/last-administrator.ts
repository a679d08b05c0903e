import { and, isNotNull, isNull, not } from 'drizzle-orm'
import { NO_ADMINISTRATOR_LEFT } from '#contracts/roles.ts'
import { MEMBER } from '#modules/identity/index.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { conflict } from '#platform/errors.ts'
import { user } from '#schema/identity.ts'
import { clientOf } from './find-user.ts'
import type { Administering } from './granting.ts'

/** One who is limited to some sites cannot manage users, so does not count. */
const CAN_ADMINISTER = and(
  MEMBER.isAdministrator,
  not(user.isDisabled),
  isNotNull(user.passwordHash),
  isNull(MEMBER.siteIds),
)

/** Two are enough to tell none from one from several. */
export async function findAdministrators({ db }: ClientWork): Promise<string[]> {
  const rows = await db.select({ userId: user.userId }).from(user).where(CAN_ADMINISTER).limit(2)
  return rows.map(({ userId }) => userId)
}

/** Makes a change, and refuses it if it has removed the last administrator, by whatever means. */
export async function keepingAnAdministrator<T>(
  context: Administering,
  isConfirmed: boolean | undefined,
  change: () => Promise<T>,
): Promise<T> {
  const hadOne = (await findAdministrators(context)).length > 0
  const result = await change()
  if (!hadOne || (await findAdministrators(context)).length > 0) return result

  // Any other client can ask the provider's staff to let it back in.
  if ((await clientOf(context)).isProvider) {
    throw conflict('The provider must always have an administrator who can sign in. Add another first')
  }
  if (!isConfirmed) throw conflict(NO_ADMINISTRATOR_LEFT)
  return result
}
