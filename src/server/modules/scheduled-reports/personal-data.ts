import { sql } from 'drizzle-orm'
import { REPORT_TITLES } from '#contracts/reports.ts'
import { textArray } from '#platform/database/columns.ts'
import { labelled, ofAlertPeople, type PersonalPart } from '#platform/records/personal-part.ts'

const readWith = 'SCHEDULEDREPORT_READ'

export const personalData: PersonalPart = {
  scheduled_report: {
    readWith,
    label: 'Scheduled reports on them',
    when: 'first',
    rows: ({ personId, fobIds }) =>
      sql`(filters ->> 'personId' = ${personId} or filters ->> 'fobId' = any(${textArray(fobIds)}))`,
    shown: { Name: 'name', Report: labelled('report_type', REPORT_TITLES), Added: 'created_at' },
  },
  report_recipient: {
    readWith,
    label: 'Scheduled reports that go to them',
    traces: ofAlertPeople,
    when: 'first',
  },
  report_run: { readWith, mentions: ['name', 'problem'] },
  report_delivery: { readWith, mentions: ['name'] },
}
