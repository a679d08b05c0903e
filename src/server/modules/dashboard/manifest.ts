import { activityCounted, dashboardApi } from '#contracts/dashboard.ts'
import { startConsumer } from '#modules/events/index.ts'
import { handle } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { impersonal } from '#platform/records/personal-part.ts'
import { staying } from '#platform/records/transfer-part.ts'
import { readCounter } from './count-reads.ts'
import { readActivity } from './read-activity.ts'

export const dashboardManifest: Manifest = {
  name: 'dashboard',
  personalData: impersonal('EVENT_READ', 'read_hour'),
  transfer: staying('read_hour'),
  handlers: [handle(dashboardApi.activity, readActivity)],
  feeds: [activityCounted],
  start: (platform) => startConsumer(platform, readCounter),
}
