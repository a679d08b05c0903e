import { sendMail, sendSms } from '#modules/messages/index.ts'
import type { ClientWork } from '#platform/database/work.ts'

/** None is marked as sent, as none has been. */
export async function addOutboxMessages(work: ClientWork): Promise<void> {
  await sendSms(work, {
    to: '+447700900412',
    subject: 'Your Lintel one-time PIN',
    text: 'This PIN has expired.',
    expiresAt: work.now,
  })
  await sendMail(work, {
    to: 'imran.qureshi@example.org',
    subject: 'Your Lintel password has changed',
    paragraphs: ['Hello Imran Qureshi,', 'The password of your account, office, has been changed.'],
    action: { label: 'Review my account', path: '/account' },
  })
}
