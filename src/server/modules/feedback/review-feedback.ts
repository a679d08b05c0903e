import { eq, isNotNull, sql } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Page } from '#contracts/core/lists.ts'
import type { Feedback, feedbackApi } from '#contracts/feedback.ts'
import { naturalOrder } from '#platform/database/columns.ts'
import type { Db } from '#platform/database/work.ts'
import { notFound } from '#platform/errors.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { listPage, searchIn, whether } from '#platform/records/list.ts'
import { client } from '#schema/clients.ts'
import { feedback } from '#schema/feedback.ts'
import { user } from '#schema/identity.ts'

/** Filters see no joins. */
const CLIENT_NAME = sql`(select own.name from client own where own.client_id = feedback.client_id)`

function selectFeedback(db: Db) {
  return db
    .select({
      feedbackId: feedback.feedbackId,
      thumbsUp: feedback.thumbsUp,
      message: feedback.message,
      contactOkay: feedback.contactOkay,
      currentUrl: feedback.currentUrl,
      clientId: feedback.clientId,
      clientName: client.name,
      senderName: user.displayName,
      senderEmail: sql<string | null>`case when ${feedback.contactOkay} then ${user.email} end`,
      createdAt: feedback.createdAt,
      readAt: feedback.readAt,
    })
    .from(feedback)
    .innerJoin(client, eq(client.clientId, feedback.clientId))
    .leftJoin(user, eq(user.userId, feedback.userId))
    .$dynamic()
}

export function listFeedback(
  { platform }: WaitingContext,
  query: ParsedInputOf<typeof feedbackApi.list>,
): Promise<Page<Feedback>> {
  return platform.transactions.readAcrossClients('staff', (db) =>
    listPage(db, query, {
      select: selectFeedback(db),
      table: feedback,
      filters: [
        searchIn(query.query, feedback.message, feedback.currentUrl, CLIENT_NAME),
        whether(query.isRead, isNotNull(feedback.readAt)),
        whether(query.thumbsUp, feedback.thumbsUp),
        whether(query.contactOkay, feedback.contactOkay),
      ],
      sorts: { createdAt: feedback.createdAt, clientName: naturalOrder(client.name) },
      id: feedback.feedbackId,
    }),
  )
}

export function markFeedback(
  { platform, actor }: WaitingContext,
  { feedbackId, isRead }: ParsedInputOf<typeof feedbackApi.mark>,
): Promise<Feedback> {
  return platform.transactions.acrossClients('staff', async (work) => {
    const isIt = eq(feedback.feedbackId, feedbackId)
    const [row] = await selectFeedback(work.db).where(isIt)
    if (!row) throw notFound('feedback')
    if (isRead === (row.readAt !== null)) return row

    const readAt = isRead ? work.now : null
    await work.db.update(feedback).set({ readAt }).where(isIt)
    await work.withinClient(actor.homeClientId, actor, async (inside) => {
      const values = { before: { readAt: row.readAt }, after: { readAt } }
      inside.audit({
        entity: 'feedback',
        action: 'update',
        recordId: feedbackId,
        label: row.clientName,
        ...values,
      })
    })
    return { ...row, readAt }
  })
}
