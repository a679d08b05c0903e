import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { User, userApi } from '#contracts/users.ts'
import { type UserRow, users } from '#modules/identity/index.ts'
import { invalid } from '#platform/errors.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { type Administering, administer } from './granting.ts'
import { inviteUser } from './invitations.ts'
import { setMembership } from './membership.ts'
import { readUser } from './read-users.ts'
import { requireGivable } from './role-claims.ts'
import { hashFor } from './secure-user.ts'
import { checkSecondFactor, fullNameOf } from './user-rules.ts'

type NewUser = Omit<ParsedInputOf<typeof userApi.create>, 'password'>

function invite(
  context: Administering,
  { username, forceChangePassword: _, email, ...details }: NewUser,
): Promise<UserRow> {
  if (username) throw invalid('password', 'Password is required')
  if (!email) throw invalid('email', 'E-mail is required')
  return inviteUser(context, { ...details, email, invitedBy: context.actor.displayName })
}

async function addWithPassword(
  context: Administering,
  { username, roleIds, siteIds, ...details }: NewUser,
  passwordHash: string,
): Promise<UserRow> {
  if (!username) throw invalid('username', 'Username is required')
  const row = await users.insert(context, {
    ...details,
    username,
    passwordHash,
    displayName: details.displayName ?? fullNameOf(details),
    workingClientId: context.clientId,
  })
  await setMembership(context, row, { roleIds, siteIds })
  return row
}

/** With no password, they are invited to choose their own. */
export async function addUser(
  waiting: WaitingContext,
  { password, ...input }: ParsedInputOf<typeof userApi.create>,
): Promise<User> {
  const { twoFactorType = 'none', email = null, smsNumber = null } = input
  checkSecondFactor(waiting.platform.config, 'none', { twoFactorType, email, smsNumber })
  const passwordHash = password && (await hashFor(waiting, password))

  return administer(waiting, async (context) => {
    await requireGivable(context, input.roleIds)
    const row = await (passwordHash ? addWithPassword(context, input, passwordHash) : invite(context, input))
    return readUser(context, row)
  })
}
