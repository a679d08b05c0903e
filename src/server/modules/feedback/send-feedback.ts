import { randomUUID } from 'node:crypto'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import { type feedbackApi, NOTHING_SAID } from '#contracts/feedback.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { invalid } from '#platform/errors.ts'
import { feedback } from '#schema/feedback.ts'

/** In the sender's own client, whose audit log says that it was sent and not what it said. */
export async function saveFeedback(
  work: ClientWork,
  userId: string,
  input: ParsedInputOf<typeof feedbackApi.send>,
): Promise<{ feedbackId: string }> {
  if (typeof input.thumbsUp !== 'boolean' && !input.message) throw invalid('message', NOTHING_SAID)
  // The row cannot be read back from here.
  const feedbackId = randomUUID()
  await work.db
    .insert(feedback)
    .values({ ...input, feedbackId, userId, clientId: work.clientId, createdAt: work.now })
  work.audit({ entity: 'feedback', action: 'create', recordId: feedbackId, label: 'Feedback' })
  return { feedbackId }
}
