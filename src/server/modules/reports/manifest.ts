import { sql } from 'drizzle-orm'
import { usageDashboardApi } from '#contracts/fob-reports.ts'
import { startConsumer } from '#modules/events/index.ts'
import { handleWaiting } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { staying } from '#platform/records/transfer-part.ts'
import { readMonth } from '#schema/reports.ts'
import { eventReport } from './events/event-report.ts'
import { absconsionReport } from './fobs/absconsion.ts'
import { excessiveReport } from './fobs/excessive.ts'
import { expiredReport } from './fobs/expired.ts'
import { lastEventReport } from './fobs/last-event.ts'
import { monthCounter } from './fobs/read-counts.ts'
import { unusedReport } from './fobs/unused.ts'
import { readUsageDashboard } from './fobs/usage-dashboard.ts'
import { patientReader, reportHandlers } from './handlers.ts'
import { personalData } from './personal-data.ts'
import type { Report } from './report.ts'

export const EVENT_AND_FOB_REPORTS: readonly Report[] = [
  expiredReport,
  unusedReport,
  absconsionReport,
  excessiveReport,
  eventReport,
  lastEventReport,
]

export const reportsManifest: Manifest = {
  name: 'reports',
  personalData,
  expiring: [{ kind: 'events', table: readMonth, at: sql`(${readMonth.month} + interval '32 days')` }],
  transfer: staying('read_month'),
  handlers: [
    ...EVENT_AND_FOB_REPORTS.flatMap(reportHandlers),
    handleWaiting(usageDashboardApi, (caller, query) => readUsageDashboard(patientReader(caller), query)),
  ],
  start: (platform) => startConsumer(platform, monthCounter),
}
