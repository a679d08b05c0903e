import { Group, Stack } from '@mantine/core'
import type { ReactNode } from 'react'
import { ClockHistory } from 'react-bootstrap-icons'
import {
  type ReportRun,
  RUN_KEPT_DAYS,
  RUN_STATUS_LABELS,
  type RunRecipient,
  scheduledReportApi,
} from '#contracts/scheduled-reports.ts'
import { MessageBadge } from '#features/outbox/public/message-state.tsx'
import { useRefreshEvery } from '#kit/api/polling.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Detail } from '#kit/page/facts.tsx'
import { formatInstant, formatNumber } from '#kit/page/format.ts'
import { Section } from '#kit/page/section.tsx'
import { StatusBadge } from '#kit/page/status-badge.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { ChoiceFilter } from '#kit/table/filters.tsx'
import { ScheduledReportLink } from './public/scheduled-report-link.tsx'
import { RunBadge } from './run-badge.tsx'

/** A run's mail moves on when an outside service says so, which no hub hears of. */
const REFRESH_MS = 3000

function Outcome({ run }: { run: ReportRun }): ReactNode {
  const { status, isLate, finishedAt, timeZone, problem, warnings } = run
  return (
    <>
      <Group gap={4}>
        <RunBadge status={status} />
        {isLate && <StatusBadge tone="warning">Late</StatusBadge>}
        {warnings.length > 0 && <StatusBadge tone="warning">May be incomplete</StatusBadge>}
      </Group>
      <Detail>{isLate && finishedAt && `Run at ${formatInstant(finishedAt, timeZone)}`}</Detail>
      <Detail>{problem}</Detail>
      {warnings.map(({ message }, index) => (
        <Detail key={index}>{message}</Detail>
      ))}
    </>
  )
}

function Recipient({ name, address, state, problem }: RunRecipient): ReactNode {
  return (
    <div>
      <Group gap="2px 8px">
        {name}
        {state && <MessageBadge state={state} />}
        {!state && problem && <StatusBadge tone="bad">Left out</StatusBadge>}
      </Group>
      <Detail>{address}</Detail>
      <Detail>{state === 'held' ? 'Not sent: this installation has no mail service' : problem}</Detail>
    </div>
  )
}

function Recipients({ run: { status, recipients } }: { run: ReportRun }): ReactNode {
  if (recipients.length === 0) return null
  return (
    <Stack gap={6}>
      <Detail>{status === 'failed' && 'Told that it failed:'}</Detail>
      {recipients.map((recipient, index) => (
        <Recipient key={index} {...recipient} />
      ))}
    </Stack>
  )
}

/** The history of runs, of one schedule or of all. */
export function RunsSection({ scheduledReportId }: { scheduledReportId?: string }): ReactNode {
  useRefreshEvery(REFRESH_MS, scheduledReportApi.runs, scheduledReportApi.list, scheduledReportApi.get)
  const whose = {
    title: 'Scheduled report',
    cell: (run: ReportRun) =>
      run.isOrphan ? (
        run.name
      ) : (
        <ScheduledReportLink scheduledReportId={run.scheduledReportId} name={run.name} />
      ),
  }
  return (
    <Section
      title="Runs"
      description={`The last ${RUN_KEPT_DAYS} days. Beside a name, Sent means that the mail service took it.`}
      flush
    >
      <DataTable
        label="Runs"
        name="runs"
        endpoint={scheduledReportApi.runs}
        fixed={{ scheduledReportId }}
        exportable
        defaultSort="-dueAt"
        searchLabel="Search runs"
        filters={<ChoiceFilter name="status" label="Outcome" options={RUN_STATUS_LABELS} />}
        rowKey={(run) => run.reportRunId}
        columns={[
          {
            title: 'Due',
            sort: 'dueAt',
            tight: true,
            cell: (run) => (
              <>
                {formatInstant(run.dueAt, run.timeZone)}
                <Detail>{run.requestedBy ? `Asked for by ${run.requestedBy}` : 'On schedule'}</Detail>
              </>
            ),
          },
          ...(scheduledReportId ? [] : [whose]),
          { title: 'Outcome', cell: (run) => <Outcome run={run} /> },
          { title: 'Rows', tight: true, cell: (run) => run.rowCount !== null && formatNumber(run.rowCount) },
          { title: 'Mail', cell: (run) => <Recipients run={run} /> },
        ]}
        empty={
          <EmptyState icon={ClockHistory} title="Nothing has run yet">
            Each run appears here, with whom it went to.
          </EmptyState>
        }
      />
    </Section>
  )
}
