import type { ReportWarning } from '#contracts/reports.ts'
import { formatInstant } from '#domain/time/time-zones.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { retention } from '#schema/retention.ts'
import type { Coverage } from './coverage.ts'

export async function purgeWarnings({ db }: ClientWork, { from }: Coverage): Promise<ReportWarning[]> {
  const [row] = await db.select({ before: retention.eventsPurgedBefore }).from(retention)
  const before = row?.before
  if (!before || Date.parse(from) >= Date.parse(before)) return []
  const message = `Events from before ${formatInstant(before)} have been deleted, as their retention period has run.`
  return [{ kind: 'no-history', message }]
}
