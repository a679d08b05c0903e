import { eq } from 'drizzle-orm'
import { dataSubjectApi, VIEW_LABELS } from '#contracts/privacy.ts'
import { handle } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { listPage, searchIn } from '#platform/records/list.ts'
import { labelled, ofPerson } from '#platform/records/personal-part.ts'
import { staying } from '#platform/records/transfer-part.ts'
import { movementView } from '#schema/privacy.ts'

const { movementViewId, at, viewerName, kind } = movementView

export const movementViewsManifest: Manifest = {
  name: 'movement-views',
  transfer: staying('movement_view'),
  personalData: {
    movement_view: {
      readWith: 'PRIVACY_ANSWER',
      label: 'Who viewed their movements',
      rows: ofPerson,
      order: ['at', 'movement_view_id'],
      shown: { When: 'at', Who: 'viewer_name', What: labelled('kind', VIEW_LABELS) },
    },
  },
  handlers: [
    handle(dataSubjectApi.views, ({ db }, query) =>
      listPage(db, query, {
        select: db.select({ movementViewId, at, viewerName, kind }).from(movementView).$dynamic(),
        table: movementView,
        filters: [eq(movementView.personId, query.personId), searchIn(query.query, viewerName)],
        sorts: { at },
        id: movementViewId,
      }),
    ),
  ],
}
