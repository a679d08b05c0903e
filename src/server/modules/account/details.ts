import { eq } from 'drizzle-orm'
import type { Account, accountApi } from '#contracts/account.ts'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import { atHome, type UserRow, users, withdrawCodes } from '#modules/identity/index.ts'
import { naturalOrder } from '#platform/database/columns.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { invalid } from '#platform/errors.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { role, userRole, userSiteLimit } from '#schema/identity.ts'
import { area } from '#schema/sites.ts'
import { readOwn, readOwnWithPassword } from './holder.ts'
import { tellOfNewAddresses } from './notices.ts'
import { countRecoveryCodes } from './recovery-codes.ts'

export async function readAccount(context: WaitingContext): Promise<Account> {
  const { user, client } = await readOwn(context)
  const { userId, username, firstName, surname, displayName, email, smsNumber, twoFactorType, version } = user
  const { clientId, name, twoFactorRequired, requiredPasswordStrength } = client

  return atHome(context, async (home) => {
    const groups = await home.db
      .select({ name: role.name })
      .from(userRole)
      .innerJoin(role, eq(role.roleId, userRole.roleId))
      .where(eq(userRole.userId, userId))
      .orderBy(naturalOrder(role.name))
    const sites = await home.db
      .select({ name: area.name })
      .from(userSiteLimit)
      .innerJoin(area, eq(area.areaId, userSiteLimit.siteId))
      .where(eq(userSiteLimit.userId, userId))
      .orderBy(naturalOrder(area.name))
    return {
      userId,
      username,
      firstName,
      surname,
      displayName,
      email,
      smsNumber,
      client: { clientId, name, twoFactorRequired, requiredPasswordStrength },
      twoFactorType,
      recoveryCodesLeft: twoFactorType === 'app' ? await countRecoveryCodes(home, userId) : null,
      groups: groups.map((group) => group.name),
      sites: sites.length > 0 ? sites.map((site) => site.name) : null,
      version,
    }
  })
}

/** Writes a user's row, and follows up any new address: a link that went to the old one proves nothing now. */
export async function saveOwnRow(
  home: ClientWork,
  before: UserRow,
  changes: Partial<UserRow>,
): Promise<UserRow> {
  const after = await users.update(home, before, changes)
  if (after.email !== before.email) {
    await withdrawCodes(home, after.userId, 'password-reset')
    await withdrawCodes(home, after.userId, 'verify-email')
  }
  await tellOfNewAddresses(home, before, after)
  return after
}

const PROVE_IT =
  'Your one-time PINs go here, so change it under two-factor sign-in, where the new one is tested'

export async function updateAccount(
  context: WaitingContext,
  { currentPassword, version, ...changes }: ParsedInputOf<typeof accountApi.update>,
): Promise<Account> {
  const { user } = await readOwn(context)
  const moves = (key: 'email' | 'smsNumber'): boolean =>
    changes[key] !== undefined && changes[key] !== user[key]
  if (moves('email') && user.twoFactorType === 'email') throw invalid('email', PROVE_IT)
  if (moves('smsNumber') && user.twoFactorType === 'sms') throw invalid('smsNumber', PROVE_IT)

  if (moves('email') || moves('smsNumber')) {
    if (!currentPassword) throw invalid('currentPassword', 'Current password is required')
    await readOwnWithPassword(context, currentPassword)
  }
  await atHome(context, async (home) => {
    // The rules above were applied to the row as it was read, so it must not have moved on since either.
    const row = await users.lock(home, user.userId, Math.min(version ?? user.version, user.version))
    await saveOwnRow(home, row, changes)
  })
  return readAccount(context)
}
