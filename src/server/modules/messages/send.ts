import { randomUUID } from 'node:crypto'
import type { ClientWork } from '#platform/database/work.ts'
import { outboxMessage } from '#schema/messages.ts'

interface Envelope {
  to: string
  /** Whom it concerns. */
  userId?: string
  personId?: string
  /** After this it is of no use, and is not sent. */
  expiresAt?: string
}

/** All of it is plain text, whatever it holds. */
export interface MailContent {
  paragraphs: string[]
  /** A button. Its path is put under the public URL. */
  action?: { label: string; path: string }
}

/** Sent after the transaction commits, and not at all if it does not. */
export function sendMail(
  work: ClientWork,
  { paragraphs, action, ...envelope }: Envelope & MailContent & { subject: string },
): Promise<void> {
  return post(work, { ...envelope, channel: 'email' }, { paragraphs, action })
}

async function post(
  { db, clientId, now, secrets }: ClientWork,
  { to, ...envelope }: Envelope & { channel: 'email' | 'sms'; subject: string },
  content: MailContent,
): Promise<void> {
  await db.insert(outboxMessage).values({
    ...envelope,
    messageId: randomUUID(),
    clientId,
    recipient: to,
    contentSealed: secrets.seal(JSON.stringify(content)),
    createdAt: now,
  })
}
