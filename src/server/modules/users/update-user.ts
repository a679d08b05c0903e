import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { userApi } from '#contracts/users.ts'
import { allOf } from '#domain/words.ts'
import { type UserRow, users, withdrawCodes } from '#modules/identity/index.ts'
import { invalid } from '#platform/errors.ts'
import { type Administering, lockManagedUser } from './granting.ts'
import { isInvited, sendInvitation } from './invitations.ts'
import { keepingAnAdministrator } from './last-administrator.ts'
import { setMembership } from './membership.ts'
import { requireGivable } from './role-claims.ts'
import { NO_SECRET, OWN_IS_ELSEWHERE, withdrawSecondFactorCodes, withdrawSentCodes } from './secure-user.ts'
import { tellUser } from './tell-user.ts'
import { checkSecondFactor, displayNameAfter } from './user-rules.ts'

/** Whoever controls one of these can get back into the account. */
const WAYS_BACK_IN = ['email', 'smsNumber', 'twoFactorType'] as const

function checkChange({ actor, platform }: Administering, before: UserRow, after: UserRow): void {
  const changed = WAYS_BACK_IN.find((key) => after[key] !== before[key])
  if (changed && before.userId === actor.userId) throw invalid(changed, OWN_IS_ELSEWHERE)
  if (isInvited(before) && !after.email) throw invalid('email', 'E-mail is required')
  if (isInvited(before) && after.username !== before.username) {
    throw invalid('username', 'They choose their own username when they accept the invitation')
  }
  checkSecondFactor(platform.config, before.twoFactorType, after)
}

/** Nothing that was sent to the old address or number may still work, and its owner hears of the change. */
async function followChange(context: Administering, before: UserRow, after: UserRow): Promise<void> {
  const { userId } = after
  const changed = WAYS_BACK_IN.filter((key) => after[key] !== before[key])
  if (after.isDisabled) context.signOut(userId)
  if (after.isDisabled || changed.length > 0) await withdrawSentCodes(context, userId)
  if (changed.includes('email')) await withdrawCodes(context, userId, 'verify-email')
  if (changed.includes('twoFactorType')) await withdrawSecondFactorCodes(context, userId)

  if (isInvited(after)) {
    if (!changed.includes('email')) return
    if (after.isDisabled) await withdrawCodes(context, userId, 'invitation')
    else await sendInvitation(context, after, context.actor.displayName)
  } else if (changed.length > 0 || after.username !== before.username) {
    const deed = `has changed the ${whatChanged(before, after)} of your Lintel account.`
    await tellUser(
      context,
      { ...after, email: before.email ?? after.email },
      'Your Lintel sign-in details have changed',
      deed,
    )
  }
}

const SIGN_IN_DETAILS = {
  username: 'username',
  email: 'e-mail address',
  smsNumber: 'SMS number',
  twoFactorType: 'second factor',
} as const

function whatChanged(before: UserRow, after: UserRow): string {
  const keys = Object.keys(SIGN_IN_DETAILS) as (keyof typeof SIGN_IN_DETAILS)[]
  return allOf(keys.filter((key) => after[key] !== before[key]).map((key) => SIGN_IN_DETAILS[key]))
}

export function updateUser(
  context: Administering,
  input: ParsedInputOf<typeof userApi.update>,
): Promise<UserRow> {
  const { userId, version, confirmNoAdministrator, roleIds, siteIds, displayName, ...changes } = input
  return keepingAnAdministrator(context, confirmNoAdministrator, async () => {
    const before = await lockManagedUser(context, userId, version)
    const wanted = { ...before, ...changes }
    checkChange(context, before, wanted)
    if (roleIds) await requireGivable(context, roleIds)

    const after = await users.update(context, before, {
      ...changes,
      ...(wanted.twoFactorType !== before.twoFactorType && NO_SECRET),
      displayName: displayNameAfter(before, wanted, displayName),
    })
    const isRegrouped = await setMembership(context, after, { roleIds, siteIds })
    await followChange(context, before, after)
    return isRegrouped && after === before ? users.touch(context, after) : after
  })
}

/** Their sessions, codes, links and favourites go with them. What they did stays in the audit log. */
export function deleteUser(
  context: Administering,
  { userId, confirmNoAdministrator }: ParsedInputOf<typeof userApi.remove>,
): Promise<void> {
  return keepingAnAdministrator(context, confirmNoAdministrator, async () =>
    users.remove(context, await lockManagedUser(context, userId)),
  )
}
