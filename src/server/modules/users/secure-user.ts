import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { userApi } from '#contracts/users.ts'
import { hashNewPassword, type UserRow, users, withdrawCodes } from '#modules/identity/index.ts'
import { forbidden, invalid } from '#platform/errors.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { clientOf } from './find-user.ts'
import { type Administering, administer, lockManagedUser } from './granting.ts'
import { admitInvited, isInvited } from './invitations.ts'
import { tellUser } from './tell-user.ts'

// What an administrator does for someone who cannot sign in, or whose account may be in the wrong hands.

/** There it takes the current password, so an unattended browser is not enough to keep an account. */
export const OWN_IS_ELSEWHERE = 'Change your own under My account'

export async function hashFor({ transaction }: WaitingContext, password: string): Promise<string> {
  return hashNewPassword(password, (await transaction(clientOf)).requiredPasswordStrength)
}

export function lockOtherUser(context: Administering, userId: string): Promise<UserRow> {
  if (userId === context.actor.userId) throw forbidden(`This is for other users. ${OWN_IS_ELSEWHERE}`)
  return lockManagedUser(context, userId)
}

/** Whatever was sent to them, and could still let someone in. */
export async function withdrawSentCodes(context: Administering, userId: string): Promise<void> {
  await withdrawCodes(context, userId, 'password-reset')
  await withdrawCodes(context, userId, 'one-time-pin')
}

export async function setUserPassword(
  waiting: WaitingContext,
  { userId, password, username, forceChangePassword = false }: ParsedInputOf<typeof userApi.setPassword>,
): Promise<void> {
  const passwordHash = await hashFor(waiting, password)
  await administer(waiting, async (context) => {
    const before = await lockOtherUser(context, userId)
    if (isInvited(before) && !username) throw invalid('username', 'Username is required')

    const after = await users.update(context, before, { username, passwordHash, forceChangePassword })
    if (isInvited(before)) await admitInvited(context, context.platform.manifests, userId)
    await withdrawSentCodes(context, userId)
    for (const manifest of context.platform.manifests) await manifest.afterPasswordSet?.(context, userId)
    context.signOut(userId)
    const deed =
      'has set a new password for your Lintel account, and will give it to you. You have been signed out.'
    await tellUser(context, after, 'Your Lintel password has been changed', deed)
  })
}

/** What a change of second factor leaves no use for. */
export const NO_SECRET = { twoFactorSealed: null, totpLastStep: null }

export async function withdrawSecondFactorCodes(context: Administering, userId: string): Promise<void> {
  await withdrawCodes(context, userId, 'recovery')
  await withdrawCodes(context, userId, 'one-time-pin')
}

/** Their sessions end too, as one may be on the phone that was lost. */
export async function clearTwoFactor(context: Administering, { userId }: { userId: string }): Promise<void> {
  const row = await lockOtherUser(context, userId)
  if (row.twoFactorType === 'none') return
  await users.update(context, row, { twoFactorType: 'none', ...NO_SECRET })
  await withdrawSecondFactorCodes(context, userId)
  context.signOut(userId)
  const deed =
    'has cleared your second factor. Sign in with your password, and set one up again under My account.'
  await tellUser(context, row, 'Your two-factor sign-in has been cleared', deed)
}

export async function endUserSessions(context: Administering, { userId }: { userId: string }): Promise<void> {
  users.audit(context, await lockOtherUser(context, userId), 'end-sessions')
  context.signOut(userId)
}
