import { and, eq, isNotNull, sql } from 'drizzle-orm'
import { type MailContent, sendMail } from '#modules/messages/index.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { only } from '#platform/errors.ts'
import { job } from '#platform/jobs/job.ts'
import { client } from '#schema/clients.ts'
import { user } from '#schema/identity.ts'
import type { RelationshipRow } from './relationship-store.ts'

type Notice = MailContent & { subject: string; dueAt?: string }

export const CUSTOMERS_PAGE = { label: 'See your clients', path: '/settings/engineer-client' }

/** To the client's own address, and to each administrator who can sign in. */
export async function tellClient(work: ClientWork, notice: Notice): Promise<void> {
  const { db } = work
  const isAdministrator = sql`${user.userId} in (select user_id from user_role join role using (role_id) where is_administrator)`
  const administrators = await db
    .select({ email: user.email })
    .from(user)
    .where(and(isAdministrator, isNotNull(user.passwordHash), eq(user.isDisabled, false)))
  const rows = [...(await db.select({ email: client.email }).from(client)), ...administrators]
  for (const to of new Set(rows.flatMap(({ email }) => email ?? []))) await sendMail(work, { ...notice, to })
}

/** The owner's transaction cannot see the other client's users, so a job tells them. */
export const tellOtherClientJob = job<Notice & { clientId: string }>({
  name: 'tell-related-client',
  run: ({ transactions }, { clientId, ...notice }) =>
    transactions.asSystem(clientId, (work) => tellClient(work, notice)),
})

/** `describe` is given the owner's name. */
export async function tellOtherClient(
  work: ClientWork,
  { otherClientId }: RelationshipRow,
  describe: (ownerName: string) => Notice,
): Promise<void> {
  const { name } = only(await work.db.select({ name: client.name }).from(client))
  work.enqueue(tellOtherClientJob, { dueAt: work.now, clientId: otherClientId, ...describe(name) })
}

export function tellOfEnd(work: ClientWork, row: RelationshipRow): Promise<void> {
  return tellOtherClient(work, row, (owner) => ({
    subject: `Your access to ${owner} has ended`,
    paragraphs: [`${owner} has ended your access in Lintel. Your own fobs there have been disabled.`],
  }))
}
