import { randomUUID } from 'node:crypto'
import { and, eq, isNull } from 'drizzle-orm'
import { INVITATION_DAYS, INVITATION_PREFIX } from '#contracts/user-invitations.ts'
import { issueCode, type UserRow, users, withdrawCodes } from '#modules/identity/index.ts'
import { sendMail } from '#modules/messages/index.ts'
import { DAY_MS } from '#platform/clock.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { conflict } from '#platform/errors.ts'
import type { Manifest } from '#platform/platform.ts'
import type { user } from '#schema/identity.ts'
import { relationship } from '#schema/relationships.ts'
import { userInvitation } from '#schema/user-invitations.ts'
import { clientOf, lockUser } from './find-user.ts'
import { setMembership } from './membership.ts'

// None of these checks anyone's rights.

type Details = Pick<typeof user.$inferInsert, 'smsNumber' | 'allowInstallerApp' | 'twoFactorType'>

interface Invitee extends Details {
  email: string
  firstName: string
  surname: string
  displayName?: string | null | undefined
  roleIds: readonly string[]
  siteIds?: readonly string[] | undefined
  /** As the mail will name them. */
  invitedBy: string
}

const HAND_OVER =
  'Your installer has set this account up, and by accepting you take it over. They stay on as the installer of its sites for a year, without seeing residents. You can change that, or remove them, at any time.'

export const isInvited = (row: UserRow): boolean => row.passwordHash === null

/** Makes a user with no password, and mails them a link at which to choose one. */
export async function inviteUser(
  work: ClientWork,
  { roleIds, siteIds, invitedBy, ...details }: Invitee,
): Promise<UserRow> {
  const row = await users.insert(work, {
    ...details,
    email: details.email.toLowerCase(),
    displayName: details.displayName ?? `${details.firstName} ${details.surname}`,
    // It holds the place of the one that they will choose.
    username: `invited-${randomUUID()}`,
    workingClientId: work.clientId,
  })
  await setMembership(work, row, { roleIds, siteIds })
  await sendInvitation(work, row, invitedBy)
  return row
}

/** Any link that they were sent before stops working. */
export async function sendInvitation(work: ClientWork, row: UserRow, invitedBy: string): Promise<void> {
  const { userId, email } = row
  if (!email) throw conflict(`${row.displayName} has no e-mail address to send an invitation to`)
  const { db, clientId, now } = work
  const lastsMs = INVITATION_DAYS * DAY_MS
  const { code, expiresAt } = await issueCode(work, { userId, purpose: 'invitation', lastsMs })
  const latest = { invitedBy, sentAt: now, expiresAt }
  await db
    .insert(userInvitation)
    .values({ userId, clientId, ...latest })
    .onConflictDoUpdate({ target: userInvitation.userId, set: latest })

  const { name } = await clientOf(work)
  const isHandOver =
    (await db.$count(relationship, and(relationship.isSettingUp, isNull(relationship.endedAt)))) > 0
  await sendMail(work, {
    to: email,
    userId,
    expiresAt,
    subject: `You are invited to join ${name} on Lintel`,
    paragraphs: [
      `Hello ${row.firstName ?? row.displayName},`,
      `${invitedBy} has invited you to join ${name} on Lintel, the system that manages its doors and fobs. To accept, follow the link and choose a username and a password.`,
      ...(isHandOver ? [HAND_OVER] : []),
      `The link works once, for ${INVITATION_DAYS} days. If you were not expecting it, you can ignore this message.`,
    ],
    action: { label: 'Accept the invitation', path: `/register/${INVITATION_PREFIX}${code}` },
  })
  users.audit(work, row, 'invite', { after: { email, expiresAt } })
}

async function lockInvited(work: ClientWork, userId: string): Promise<UserRow> {
  const row = await lockUser(work, userId)
  if (!isInvited(row)) throw conflict(`${row.displayName} has already joined, so there is no invitation`)
  return row
}

export async function resendInvitation(work: ClientWork, userId: string, invitedBy: string): Promise<void> {
  const row = await lockInvited(work, userId)
  if (row.isDisabled) throw conflict(`${row.displayName} is disabled, so could not accept an invitation`)
  await sendInvitation(work, row, invitedBy)
}

/** The user goes with it, as they never joined, and so their address is free again. */
export async function withdrawInvitation(work: ClientWork, userId: string): Promise<void> {
  await users.remove(work, await lockInvited(work, userId))
}

/** For an invited user who has just been given a password, by themselves or by an administrator. */
export async function admitInvited(
  work: ClientWork,
  manifests: readonly Manifest[],
  userId: string,
): Promise<void> {
  await withdrawCodes(work, userId, 'invitation')
  await work.db.delete(userInvitation).where(eq(userInvitation.userId, userId))
  for (const manifest of manifests) await manifest.welcome?.(work, userId)
}
