import type { Endpoint } from '#contracts/core/endpoint.ts'
import type { ReportFormat } from '#contracts/reports.ts'
import { showsMovements } from '#contracts/reports.ts'
import { watchFile, watchList } from '#modules/movement-views/index.ts'
import { type Handler, handleWaiting, type WaitingContext } from '#platform/http/handler.ts'
import { writeReport } from './files/write-report.ts'
import type { Reader, Report } from './report.ts'

type Guarded = Endpoint & { access: 'user' }

/** Nobody at a door waits on a report, so each of its transactions lets others go first. */
export function patientReader({ actor, transaction, platform }: WaitingContext): Reader {
  return {
    actor,
    async transaction(run) {
      await platform.transactions.giveWay()
      return transaction(run)
    },
  }
}

/** A report's two endpoints. */
export function reportHandlers(report: Report): Handler[] {
  const page = handleWaiting(report.api.list as Guarded, (caller, query) =>
    report.page(patientReader(caller), query),
  )
  const file = handleWaiting(report.api.file as Guarded, async (caller, query) => {
    const reader = patientReader(caller)
    return writeReport(await report.document(reader, query), query.format as ReportFormat, reader)
  })
  return showsMovements(report.api.type) ? [watchList('report', page), watchFile(file)] : [page, file]
}
