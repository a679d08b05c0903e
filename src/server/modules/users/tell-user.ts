import type { UserRow } from '#modules/identity/index.ts'
import { sendMail } from '#modules/messages/index.ts'
import type { Context } from '#platform/http/handler.ts'

/** Tells a user that someone else has changed how they sign in. `deed` follows that someone's name. */
export async function tellUser(context: Context, row: UserRow, subject: string, deed: string): Promise<void> {
  if (!row.email) return
  await sendMail(context, {
    to: row.email,
    userId: row.userId,
    subject,
    paragraphs: [
      `Hello ${row.firstName ?? row.displayName},`,
      `${context.actor.displayName} ${deed}`,
      `Your username is ${row.username}. If you did not expect this, tell your administrator at once.`,
    ],
    action: { label: 'Sign in', path: '/login' },
  })
}
