import { PASSWORDS_MUST_MATCH } from '#contracts/account.ts'
import type { authenticationApi } from '#contracts/authentication.ts'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import { endSessions, hashNewPassword, type UserRow, users, withdrawCodes } from '#modules/identity/index.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { invalid } from '#platform/errors.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { asHolder, readOwnWithPassword } from './holder.ts'
import { tellOfNewPassword } from './notices.ts'

/** Whatever was sent under the old password goes with it. */
export async function replacePassword(
  home: ClientWork,
  row: UserRow,
  { passwordHash, how, isTemporary = false }: { passwordHash: string; how: string; isTemporary?: boolean },
): Promise<UserRow> {
  await withdrawCodes(home, row.userId, 'password-reset')
  await withdrawCodes(home, row.userId, 'one-time-pin')
  await tellOfNewPassword(home, row, how)
  return users.update(home, row, { passwordHash, forceChangePassword: isTemporary })
}

export async function changePassword(
  context: WaitingContext,
  {
    currentPassword,
    password,
    confirmation = password,
  }: ParsedInputOf<typeof authenticationApi.changePassword>,
): Promise<void> {
  const { platform, actor } = context
  if (confirmation !== password) throw invalid('confirmation', PASSWORDS_MUST_MATCH)
  const { user, client } = await readOwnWithPassword(context, currentPassword)
  if (password === currentPassword) {
    throw invalid('password', 'Choose a password that differs from your current one')
  }

  const passwordHash = await hashNewPassword(password, client.requiredPasswordStrength)
  await platform.transactions.acrossClients('session', async (work) => {
    await asHolder(work, user, (home, row) => replacePassword(home, row, { passwordHash, how: 'changed' }))
    await endSessions(work, actor.userId, actor.sessionId)
  })
}
