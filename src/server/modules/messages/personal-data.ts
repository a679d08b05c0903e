import { and, eq, isNotNull, sql } from 'drizzle-orm'
import { textArray } from '#platform/database/columns.ts'
import type { Platform } from '#platform/platform.ts'
import {
  type Condition,
  ofAlertPeople,
  ofFobs,
  ofPerson,
  type PersonalPart,
  type Subject,
  strikeOut,
} from '#platform/records/personal-part.ts'
import { outboxMessage as message } from '#schema/messages.ts'
import { reportDelivery } from '#schema/scheduled-reports.ts'
import type { MailContent } from './content.ts'

const REPORT_WITHDRAWN =
  'The report was taken out of this message, because someone has been erased since it was made. Please run it again.'

/** A message to a linked user belongs to their account, which stays. */
const rows: Condition = (subject) => sql`(${ofPerson(subject)} or (person_id is null and user_id is null
  and lower(recipient) = any(${textArray(subject.words.map((word) => word.toLowerCase()))})))`

/** An alarm must still reach whoever is on call, so a message to someone else is reworded and not dropped. */
async function rewordUnsent({ transactions }: Platform, { clientId, words }: Subject): Promise<void> {
  const isUnsent = and(eq(message.clientId, clientId), isNotNull(message.contentSealed))
  const unsent = await transactions.readAcrossClients('history', (db) =>
    db.select({ messageId: message.messageId }).from(message).where(isUnsent),
  )
  for (const { messageId } of unsent) {
    await transactions.giveWay()
    await transactions.acrossClients('history', async ({ db, secrets }) => {
      const isIt = eq(message.messageId, messageId)
      const [row] = await db.select().from(message).where(isIt).for('update')
      if (!row?.contentSealed || row.personId) return
      const isReport = (await db.$count(reportDelivery, eq(reportDelivery.messageId, messageId))) > 0
      const { attachments, paragraphs, ...rest } = JSON.parse(secrets.open(row.contentSealed)) as MailContent
      const isWithdrawn = isReport && attachments !== undefined && attachments.length > 0
      const reworded = strikeOut(paragraphs, words)
      const content = isWithdrawn
        ? { ...rest, paragraphs: [REPORT_WITHDRAWN, ...reworded] }
        : { ...rest, attachments, paragraphs: reworded }
      await db
        .update(message)
        .set({ contentSealed: secrets.seal(JSON.stringify(content)) })
        .where(isIt)
    })
  }
}

export const personalData: PersonalPart = {
  outbox_message: {
    readWith: null,
    label: 'Messages',
    rows,
    mentions: ['subject', 'last_error'],
    shown: { When: 'created_at', By: 'channel', Subject: 'subject', Sent: 'sent_at' },
    async erase(platform, subject) {
      await platform.transactions.acrossClients('history', ({ db }) =>
        db.delete(message).where(and(eq(message.clientId, subject.clientId), rows(subject))),
      )
      await rewordUnsent(platform, subject)
    },
  },
  push_subscription: {
    readWith: null,
    label: 'Devices that get notifications',
    when: 'first',
    rows: (subject) => sql`(${ofFobs(subject)} or ${ofAlertPeople(subject)})`,
    shown: { Device: 'label', Since: 'created_at' },
  },
}
