import { useSuspenseQuery } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { systemHealthApi } from '#contracts/system-health.ts'
import { queryFor } from '#kit/api/queries.ts'
import { ErrorAlert } from '#kit/page/error-alert.tsx'
import { formatInstant } from '#kit/page/format.ts'
import { Page } from '#kit/page/page.tsx'
import { StatusBadge } from '#kit/page/status-badge.tsx'
import { ConcernsSection, Verdict } from './concerns-section.tsx'
import { InstancesSection } from './instances-section.tsx'
import { JobsSection, SchedulesSection } from './jobs-sections.tsx'
import { RevocationsSection } from './revocations-section.tsx'
import { SummarySections } from './summary-sections.tsx'

const REFRESH_MS = 15_000

export function SystemHealthPage(): ReactNode {
  const { data, error, refetch } = useSuspenseQuery({
    ...queryFor(systemHealthApi.get, {}),
    refetchInterval: REFRESH_MS,
  })
  return (
    <Page
      title="System health"
      status={
        error ? <StatusBadge tone="bad">Not answering</StatusBadge> : <Verdict concerns={data.concerns} />
      }
      description={`The whole installation, as it stood on ${formatInstant(data.checkedAt)}.`}
    >
      {error && <ErrorAlert error={error} onRetry={() => void refetch()} />}
      <ConcernsSection concerns={data.concerns} />
      <SummarySections {...data} />
      <RevocationsSection {...data} />
      <InstancesSection instances={data.instances} />
      <JobsSection queues={data.queues} />
      <SchedulesSection queues={data.queues} />
    </Page>
  )
}
