import type { UserRow } from '#modules/identity/index.ts'
import { sendMail } from '#modules/messages/index.ts'
import type { ClientWork } from '#platform/database/work.ts'

async function tell(home: ClientWork, row: UserRow, subject: string, paragraphs: string[]): Promise<void> {
  if (!row.email) return
  await sendMail(home, {
    to: row.email,
    userId: row.userId,
    subject,
    paragraphs: [`Hello ${row.displayName},`, ...paragraphs],
    action: { label: 'Review my account', path: '/account' },
  })
}

/** `what` completes "You can now sign in with". */
export function tellOfNewWayIn(home: ClientWork, row: UserRow, what: string): Promise<void> {
  return tell(home, row, 'A way to sign in has been added to your Lintel account', [
    `You can now sign in as ${row.username} with ${what}.`,
    'If you did this, there is nothing to do. If not, remove it under My account, choose a new password, and tell your administrator at once.',
  ])
}

/** `what` completes "You can no longer sign in with". */
export function tellOfLostWayIn(home: ClientWork, row: UserRow, what: string): Promise<void> {
  return tell(home, row, 'A way to sign in has been removed from your Lintel account', [
    `You can no longer sign in as ${row.username} with ${what}.`,
    'If you did not expect this, tell your administrator.',
  ])
}
