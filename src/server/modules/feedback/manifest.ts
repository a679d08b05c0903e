import { feedbackApi as api } from '#contracts/feedback.ts'
import { atHome } from '#modules/identity/index.ts'
import { handleWaiting } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { impersonal } from '#platform/records/personal-part.ts'
import { staying } from '#platform/records/transfer-part.ts'
import { exportFeedback } from './export-feedback.ts'
import { listFeedback, markFeedback } from './review-feedback.ts'
import { saveFeedback } from './send-feedback.ts'

export const feedbackManifest: Manifest = {
  name: 'feedback',
  personalData: impersonal(null, 'feedback'),
  transfer: staying('feedback'),
  handlers: [
    handleWaiting(api.send, (context, input) =>
      atHome(context, (work) => saveFeedback(work, context.actor.userId, input)),
    ),
    exportFeedback,
    handleWaiting(api.list, listFeedback),
    handleWaiting(api.mark, markFeedback),
  ],
}
