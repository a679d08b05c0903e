import type { ReactNode } from 'react'
import {
  ABSENCE_LABELS,
  absconsionReportApi,
  expiredReportApi,
  lastEventReportApi,
  unusedReportApi,
} from '#contracts/fob-reports.ts'
import { formatLocalDate } from '#domain/time/validity.ts'
import { useSeesOnlyPart } from '#kit/api/session.ts'
import { Detail } from '#kit/page/facts.tsx'
import { countOf } from '#kit/page/format.ts'
import { StatusBadge } from '#kit/page/status-badge.tsx'
import { CATALOGUE } from './catalogue.ts'
import { FOB_COLUMNS, OF_FOBS, Outcome, readColumns } from './fob-columns.tsx'
import { REPORT_FILTERS } from './public/report-filters.tsx'
import { ReportPage } from './public/report-page.tsx'

/** What is common to the pages of one of these reports. */
export function useAbout(type: keyof typeof REPORT_FILTERS): { description: string; filters: ReactNode } {
  const Filters = REPORT_FILTERS[type]
  const limit =
    useSeesOnlyPart() && type !== 'expired-token' ? ' Only what happened at your sites is counted.' : ''
  return { description: CATALOGUE[type].description + limit, filters: <Filters /> }
}

function describeDaysLeft(days: number): string {
  if (days === 0) return 'Today'
  return days < 0 ? `${countOf(-days, 'day')} ago` : `In ${countOf(days, 'day')}`
}

export function ExpiredReportPage(): ReactNode {
  return (
    <ReportPage
      api={expiredReportApi}
      {...OF_FOBS}
      {...useAbout('expired-token')}
      defaultSort="validTo"
      emptyHint="Look further ahead, or clear a filter."
      columns={[
        ...FOB_COLUMNS,
        {
          title: 'State',
          cell: ({ state }) =>
            state === 'expired' ? (
              <StatusBadge tone="bad">Expired</StatusBadge>
            ) : (
              <StatusBadge tone="warning">Expiring</StatusBadge>
            ),
        },
        {
          title: 'End date',
          sort: 'validTo',
          tight: true,
          cell: ({ validTo, daysLeft, isHoldersDate }) => (
            <>
              {formatLocalDate(validTo)}
              <Detail>
                {describeDaysLeft(daysLeft)}
                {isHoldersDate && ", by the holder's date"}
              </Detail>
            </>
          ),
        },
      ]}
    />
  )
}

export function UnusedReportPage(): ReactNode {
  return (
    <ReportPage
      api={unusedReportApi}
      {...OF_FOBS}
      {...useAbout('unused-token')}
      defaultSort="lastReadAt"
      emptyHint="Try fewer days, or clear a filter."
      columns={[
        ...FOB_COLUMNS,
        {
          title: 'Use',
          cell: ({ daysUnused }) =>
            daysUnused === null ? (
              <StatusBadge tone="neutral">Never used</StatusBadge>
            ) : (
              <StatusBadge tone="warning">Quiet for {countOf(daysUnused, 'day')}</StatusBadge>
            ),
        },
        ...readColumns('lastReadAt'),
      ]}
    />
  )
}

export function AbsconsionReportPage(): ReactNode {
  return (
    <ReportPage
      api={absconsionReportApi}
      {...OF_FOBS}
      {...useAbout('absconsion')}
      defaultSort="since"
      emptyHint="It knows only of doors that were opened with a fob. Someone who left by an exit button is not here."
      columns={[
        ...FOB_COLUMNS,
        {
          title: 'Why listed',
          cell: ({ absence, hoursAway }) => (
            <>
              <StatusBadge tone={absence === 'out' ? 'bad' : 'warning'}>
                {ABSENCE_LABELS[absence]}
              </StatusBadge>
              <Detail>For {countOf(hoursAway, 'hour')}</Detail>
            </>
          ),
        },
        ...readColumns('since'),
      ]}
    />
  )
}

export function LastEventReportPage(): ReactNode {
  return (
    <ReportPage
      api={lastEventReportApi}
      {...OF_FOBS}
      {...useAbout('last-event')}
      defaultSort="-lastReadAt"
      emptyHint="A fob that has never been read is in the report of unused fobs."
      columns={[
        ...FOB_COLUMNS,
        ...readColumns('lastReadAt'),
        { title: 'Result', cell: ({ lastRead }) => lastRead && <Outcome read={lastRead} /> },
      ]}
    />
  )
}
