import { desc, eq } from 'drizzle-orm'
import { type MailContent, tendOutbox } from '#modules/messages/index.ts'
import { outboxMessage } from '#schema/messages.ts'
import type { RunningServer } from '#server/start-server.ts'

/** What has been put in the outbox for an address or a number, newest first. Once sent, only the subject is left. */
export async function messagesTo(
  { platform }: RunningServer,
  recipient: string,
): Promise<(MailContent & { subject: string })[]> {
  const rows = await platform.transactions.readAcrossClients('test', (db) =>
    db
      .select()
      .from(outboxMessage)
      .where(eq(outboxMessage.recipient, recipient))
      .orderBy(desc(outboxMessage.position)),
  )
  return rows.map(({ subject, contentSealed }) => ({
    subject,
    ...(JSON.parse(contentSealed ? platform.secrets.open(contentSealed) : '{}') as MailContent),
  }))
}

/** Does what a server with a running job queue does each minute. */
export async function deliverMessages({ platform, jobs }: RunningServer): Promise<void> {
  await tendOutbox.run(platform, {})
  await jobs.runQueued()
}
