import { and, eq, type SQL } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Verdict } from '#contracts/core/fields.ts'
import type { Problem } from '#contracts/core/problems.ts'
import { NEW_LINK, type userLinkApi } from '#contracts/user-links.ts'
import { takeTurn } from '#platform/database/take-turn.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { Invalid, invalid, only } from '#platform/errors.ts'
import { RecordStore } from '#platform/records/record-store.ts'
import { referencedRow } from '#platform/records/references.ts'
import { user } from '#schema/identity.ts'
import { person } from '#schema/people.ts'
import { userLink } from '#schema/user-links.ts'
import { noSuchUser } from './find-user.ts'
import { selectLinks } from './read-links.ts'

type LinkRow = typeof userLink.$inferSelect

interface Ends {
  userId?: string | undefined
  personId?: string | undefined
}

/** A link has no name of its own, so the audit log is given those at its ends. */
export const userLinks = (label = 'User link'): RecordStore<typeof userLink> =>
  new RecordStore(userLink, { label: () => label })

const labelOf = (userName: string, personName: string): string =>
  `${userName} (user) and ${personName} (person)`

async function clashesOf(
  work: ClientWork,
  { userId, personId }: Ends,
  userLinkId?: string,
): Promise<Problem[]> {
  const otherLink = async (has: SQL) =>
    (await selectLinks(work).where(and(has, userLinks().otherThan(userLinkId))))[0]
  const taken = {
    userId: userId && (await otherLink(eq(userLink.userId, userId)))?.userName,
    personId: personId && (await otherLink(eq(userLink.personId, personId)))?.personName,
  }
  return Object.entries(taken).flatMap(([property, value]) =>
    value ? [{ property, message: `${value} is already part of another link.` }] : [],
  )
}

/** Returns the link's label. */
async function checkEnds(
  work: ClientWork,
  ends: Pick<LinkRow, 'userId' | 'personId'>,
  userLinkId?: string,
): Promise<string> {
  await takeTurn(work, 'user links')
  const [account] = await work.db.select().from(user).where(eq(user.userId, ends.userId))
  if (!account) throw invalid('userId', noSuchUser().message)
  const { name } = await referencedRow(work, person, ends.personId, 'personId')
  const problems = await clashesOf(work, ends, userLinkId)
  if (problems.length > 0) throw new Invalid(problems)
  return labelOf(account.displayName, name)
}

export async function createLink(
  work: ClientWork,
  ends: ParsedInputOf<typeof userLinkApi.create>,
): Promise<LinkRow> {
  return userLinks(await checkEnds(work, ends)).insert(work, ends)
}

export async function updateLink(
  work: ClientWork,
  { userLinkId, version, ...changes }: ParsedInputOf<typeof userLinkApi.update>,
): Promise<LinkRow> {
  const before = await userLinks().lock(work, userLinkId, version)
  const label = await checkEnds(work, { ...before, ...changes }, userLinkId)
  return userLinks(label).update(work, before, changes)
}

export async function deleteLink(work: ClientWork, { userLinkId }: { userLinkId: string }): Promise<void> {
  const row = await userLinks().lock(work, userLinkId)
  const { userName, personName } = only(await selectLinks(work).where(eq(userLink.userLinkId, userLinkId)))
  await userLinks(labelOf(userName, personName)).remove(work, row)
}

export async function validateLink(
  work: ClientWork,
  { userLinkId, ...ends }: ParsedInputOf<typeof userLinkApi.validate>,
): Promise<Verdict> {
  const [problem] = await clashesOf(work, ends, userLinkId === NEW_LINK ? undefined : userLinkId)
  return { valid: !problem, message: problem?.message ?? null }
}
