import { and, eq, isNotNull, type SQL } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Verdict } from '#contracts/core/fields.ts'
import type { Problem } from '#contracts/core/problems.ts'
import { NEW_LINK, type userLinkApi } from '#contracts/user-links.ts'
import { allOf } from '#domain/words.ts'
import { takeTurn } from '#platform/database/take-turn.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { Invalid, invalid, only } from '#platform/errors.ts'
import { RecordStore } from '#platform/records/record-store.ts'
import { referencedRow } from '#platform/records/references.ts'
import { alertPerson } from '#schema/alerts.ts'
import { user } from '#schema/identity.ts'
import { person } from '#schema/people.ts'
import { userLink } from '#schema/user-links.ts'
import { noSuchUser } from './find-user.ts'
import { selectLinks } from './read-links.ts'

type LinkRow = typeof userLink.$inferSelect

interface Ends {
  userId?: string | undefined
  personId?: string | null | undefined
  alertPersonId?: string | null | undefined
}

/** A link has no name of its own, so the audit log is given those at its ends. */
export const userLinks = (label = 'User link'): RecordStore<typeof userLink> =>
  new RecordStore(userLink, { label: () => label })

function labelOf(userName: string, personName: string | null, alertPersonName: string | null): string {
  const others = [
    personName && `${personName} (person)`,
    alertPersonName && `${alertPersonName} (alert person)`,
  ]
  return allOf([`${userName} (user)`, ...others.flatMap((it) => it ?? [])])
}

async function clashesOf(
  work: ClientWork,
  { userId, personId, alertPersonId }: Ends,
  userLinkId?: string,
): Promise<Problem[]> {
  const otherLink = async (has: SQL) =>
    (await selectLinks(work).where(and(has, userLinks().otherThan(userLinkId))))[0]
  const taken = {
    userId: userId && (await otherLink(eq(userLink.userId, userId)))?.userName,
    personId: personId && (await otherLink(eq(userLink.personId, personId)))?.personName,
    alertPersonId:
      alertPersonId && (await otherLink(eq(userLink.alertPersonId, alertPersonId)))?.alertPersonName,
  }
  return Object.entries(taken).flatMap(([property, value]) =>
    value ? [{ property, message: `${value} is already part of another link.` }] : [],
  )
}

/** Returns the link's label. */
async function checkEnds(
  work: ClientWork,
  ends: Ends & { userId: string },
  userLinkId?: string,
): Promise<string> {
  await takeTurn(work, 'user links')
  const [account] = await work.db.select().from(user).where(eq(user.userId, ends.userId))
  if (!account) throw invalid('userId', noSuchUser().message)
  const { personId, alertPersonId } = ends
  if (!personId && !alertPersonId) throw invalid('personId', 'Choose a person, an alert person, or both')
  const holder = personId ? await referencedRow(work, person, personId, 'personId') : null
  const alerted = alertPersonId
    ? await referencedRow(work, alertPerson, alertPersonId, 'alertPersonId')
    : null
  const problems = await clashesOf(work, ends, userLinkId)
  if (problems.length > 0) throw new Invalid(problems)
  return labelOf(account.displayName, holder?.name ?? null, alerted?.name ?? null)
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
  const { userName, personName, alertPersonName } = only(
    await selectLinks(work).where(eq(userLink.userLinkId, userLinkId)),
  )
  await userLinks(labelOf(userName, personName, alertPersonName)).remove(work, row)
}

/** Before an alert person is deleted, so that a link which still joins two records does not go with them. */
export function unlinkAlertPerson(work: ClientWork, alertPersonId: string): Promise<void> {
  return work.wholeClient(async (inside) => {
    const [link] = await selectLinks(inside).where(
      and(eq(userLink.alertPersonId, alertPersonId), isNotNull(userLink.personId)),
    )
    if (link) await updateLink(inside, { userLinkId: link.userLinkId, alertPersonId: null })
  })
}

export async function validateLink(
  work: ClientWork,
  { userLinkId, ...ends }: ParsedInputOf<typeof userLinkApi.validate>,
): Promise<Verdict> {
  const [problem] = await clashesOf(work, ends, userLinkId === NEW_LINK ? undefined : userLinkId)
  return { valid: !problem, message: problem?.message ?? null }
}
