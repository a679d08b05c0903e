import { and, eq, isNull, or, sql } from 'drizzle-orm'
import { id } from '#contracts/core/fields.ts'
import type { Config } from '#platform/config.ts'
import { forbidden } from '#platform/errors.ts'
import type { CallbackRoute } from '#platform/http/callbacks.ts'
import { readTwilioReport } from '#platform/sms/twilio.ts'
import { outboxMessage } from '#schema/messages.ts'
import { FINISHED } from './queue.ts'

const PATH = '/api/twilio/status'
const STATUSES = { accepted: 'sent', delivered: 'delivered', undelivered: 'failed' } as const

/**
 * It carries our own id, as a report can come before the reply that gives us Twilio's. Twilio refuses a text
 * whose report it could not post, so an installation with no public address asks for none.
 */
export function reportUrlFor({ publicUrl }: Config, messageId: string): string | undefined {
  return publicUrl?.startsWith('https:') ? `${publicUrl}${PATH}?messageId=${messageId}` : undefined
}

/** Reports come in any order, and some twice. None takes a text back a step. */
export const textReports: CallbackRoute = {
  path: PATH,
  async receive({ config, transactions }, callback) {
    const report = config.sms && (await readTwilioReport(config.sms, callback))
    const messageId = id.safeParse(new URL(callback.url).searchParams.get('messageId')).data
    if (!report || !messageId) throw forbidden('The signature is not right')

    const { progress, reference, reason } = report
    const isNews = {
      accepted: isNull(outboxMessage.sentAt),
      undelivered: or(isNull(outboxMessage.sentAt), eq(outboxMessage.status, 'sent')),
      delivered: undefined,
    }
    await transactions.acrossClients('messages', ({ db, now }) =>
      db
        .update(outboxMessage)
        .set({
          ...FINISHED,
          status: STATUSES[progress],
          reference,
          lastError: progress === 'undelivered' ? reason : null,
          sentAt: sql`coalesce(${outboxMessage.sentAt}, ${now})`,
        })
        .where(
          and(eq(outboxMessage.messageId, messageId), eq(outboxMessage.channel, 'sms'), isNews[progress]),
        ),
    )
  },
}
