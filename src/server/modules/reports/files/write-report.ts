import { eq } from 'drizzle-orm'
import type { ReportFormat } from '#contracts/reports.ts'
import { localDateAt } from '#domain/time/time-zones.ts'
import { only } from '#platform/errors.ts'
import { CSV_TYPE, XLSX_TYPE } from '#platform/spreadsheets/write-table.ts'
import { client } from '#schema/clients.ts'
import type { Reader, ReportDocument } from '../report.ts'
import { reportAsCsv } from './csv.ts'
import type { Issue } from './issue.ts'
import { reportAsPdf } from './pdf.ts'
import { reportAsWorkbook } from './workbook.ts'

export interface ReportFile {
  contentType: string
  fileName: string
  /** A CSV file's rows are read as it is taken. */
  body: Uint8Array | AsyncIterable<string>
}

const FORMATS = {
  pdf: { contentType: 'application/pdf', write: reportAsPdf },
  xlsx: { contentType: XLSX_TYPE, write: reportAsWorkbook },
  csv: { contentType: CSV_TYPE, write: reportAsCsv },
}

/** Makes the file in the reader's name, and audits it. One with too many rows for its format is refused. */
export async function writeReport(
  document: ReportDocument,
  format: ReportFormat,
  { actor, transaction }: Reader,
): Promise<ReportFile> {
  const { title, timeZone, warnings } = document
  const issue = await transaction(
    async (work): Promise<Issue> => ({
      clientName: only(
        await work.wholeClient(({ db }) =>
          db.select({ name: client.name }).from(client).where(eq(client.clientId, work.clientId)),
        ),
      ).name,
      author: actor.displayName,
      now: work.now,
    }),
  )
  const { contentType, write } = FORMATS[format]
  const body = await write(document, issue)
  // Its filters are left out, as they may name a person.
  await transaction(async (work) =>
    work.audit({
      entity: 'report',
      action: 'export',
      recordId: null,
      label: title,
      after: { format },
    }),
  )
  const day = localDateAt(issue.now, timeZone)
  const fileName = `${title} ${day}${warnings.length > 0 ? ' - may be incomplete' : ''}.${format}`
  return { contentType, fileName, body }
}
