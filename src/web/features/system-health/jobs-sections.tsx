import { Button, Group, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { type Queue, systemHealthApi } from '#contracts/system-health.ts'
import { lengthOfWait } from '#domain/time/length-of-wait.ts'
import { confirmThen } from '#kit/actions/confirm.tsx'
import { call } from '#kit/api/call.ts'
import { Detail, Muted } from '#kit/page/facts.tsx'
import { countOf, formatInstant, formatNumber } from '#kit/page/format.ts'
import { Section } from '#kit/page/section.tsx'
import { StatusBadge } from '#kit/page/status-badge.tsx'
import { describeCron } from './describe-cron.ts'
import { FiguresTable } from './figures-table.tsx'

function retry({ name, failed }: Queue): void {
  confirmThen({
    title: `Try ${name} again`,
    body: `This gives ${countOf(failed, 'failed job')} one more try. The server's log has the cause, under "A job failed".`,
    confirmLabel: 'Try again',
    doneLabel: 'Queued',
    run: () => call(systemHealthApi.retryJobs, { queue: name }),
  })
}

function discard({ name, failed }: Queue): void {
  confirmThen({
    title: `Discard the failures of ${name}`,
    body: `This gives up on ${countOf(failed, 'failed job')}, whose work is left undone.`,
    confirmLabel: 'Discard',
    doneLabel: 'Discarded',
    danger: true,
    run: () => call(systemHealthApi.discardJobs, { queue: name }),
  })
}

function Failures({ queue }: { queue: Queue }): ReactNode {
  const { name, failed, lastFailedAt } = queue
  if (failed === 0) return <Muted>0</Muted>
  return (
    <Group gap="xs">
      <StatusBadge tone="bad">{formatNumber(failed)} failed</StatusBadge>
      {lastFailedAt && <Detail>Last at {formatInstant(lastFailedAt)}</Detail>}
      <Button size="xs" variant="default" aria-label={`Try again: ${name}`} onClick={() => retry(queue)}>
        Try again
      </Button>
      <Button size="xs" variant="default" aria-label={`Discard: ${name}`} onClick={() => discard(queue)}>
        Discard
      </Button>
    </Group>
  )
}

export function JobsSection({ queues }: { queues: readonly Queue[] }): ReactNode {
  const busy = queues
    .filter(({ waiting, deferred, running, failed }) => waiting + deferred + running + failed > 0)
    .toSorted((a, b) => b.failed - a.failed)
  return (
    <Section title="Jobs" description={`Of ${queues.length} queues, those with work in them.`} flush>
      {busy.length === 0 ? (
        <Text size="sm" p="md">
          No job is waiting, running or failed.
        </Text>
      ) : (
        <FiguresTable
          label="Queues"
          minWidth={600}
          rows={busy}
          rowKey={(it) => it.name}
          columns={{
            Queue: (it) => it.name,
            Failed: (it) => <Failures queue={it} />,
            Waiting: ({ waiting, longestWaitSeconds }) => (
              <>
                {formatNumber(waiting)}
                {waiting > 0 && <Detail>for up to {lengthOfWait(longestWaitSeconds)}</Detail>}
              </>
            ),
            Running: (it) => formatNumber(it.running),
            'Due later': (it) => formatNumber(it.deferred),
          }}
        />
      )}
    </Section>
  )
}

export function SchedulesSection({ queues }: { queues: readonly Queue[] }): ReactNode {
  return (
    <Section title="Schedules" flush>
      <FiguresTable
        label="Schedules"
        rows={queues.flatMap(({ cron, ...queue }) => (cron ? [{ ...queue, cron }] : []))}
        rowKey={(it) => it.name}
        columns={{
          Job: (it) => it.name,
          Runs: (it) => describeCron(it.cron),
          'Last succeeded': ({ lastSucceededAt }) =>
            lastSucceededAt ? formatInstant(lastSucceededAt) : <Muted>No run on record</Muted>,
        }}
      />
    </Section>
  )
}
