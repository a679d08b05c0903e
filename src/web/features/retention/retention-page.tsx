import { Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { PauseCircle, Pencil } from 'react-bootstrap-icons'
import { type Retention, retentionApi } from '#contracts/retention.ts'
import { HistorySection } from '#features/audit/public/history-section.tsx'
import { useApi, useLoaded } from '#kit/api/queries.ts'
import { Fact, Facts } from '#kit/page/facts.tsx'
import { countOf, formatInstant } from '#kit/page/format.ts'
import { Page } from '#kit/page/page.tsx'
import { QueryState } from '#kit/page/query-state.tsx'
import { Section } from '#kit/page/section.tsx'
import { Warning } from '#kit/page/warning.tsx'
import { ExpiredList } from './expired-list.tsx'
import { holdAction } from './hold-actions.tsx'

const inWords = (days: number | null): string => (days === null ? 'For ever' : countOf(days, 'day'))

function whenDeleted({ hold, purgesFrom }: Retention): string {
  if (hold) return 'It is kept while the hold lasts.'
  return purgesFrom
    ? `It will be deleted on the first night after ${formatInstant(purgesFrom)}.`
    : 'It will be deleted tonight.'
}

export function RetentionPage(): ReactNode {
  const retention = useLoaded(retentionApi.get, {})
  const preview = useApi(retentionApi.preview, {})
  const { hold, lastPurge } = retention
  return (
    <Page
      title="Retention"
      description="How long your history is kept. Whatever is older is deleted each night."
      actions={[
        { label: 'Change', icon: Pencil, prominence: 'primary', link: { to: '/settings/retention/edit' } },
        holdAction(retention),
      ]}
    >
      {hold && (
        <Warning icon={<PauseCircle aria-hidden />} title={`On hold: ${hold.reason}`}>
          No history is deleted, and nobody can be erased. {hold.by} placed the hold on{' '}
          {formatInstant(hold.at)}.
        </Warning>
      )}
      <Section title="Kept for">
        <Facts>
          <Fact label="Events">{inWords(retention.eventDays)}</Fact>
          <Fact label="Camera stills">{inWords(retention.stillDays)}</Fact>
          <Fact label="Audit entries">{inWords(retention.auditDays)}</Fact>
          <Fact label="Last deleted" otherwise="Nothing yet" wide>
            {lastPurge && `${countOf(lastPurge.count, 'record')}, on ${formatInstant(lastPurge.at)}`}
          </Fact>
        </Facts>
      </Section>
      <Section
        title="Expired"
        description={preview.data?.expired.some((it) => it.count > 0) && whenDeleted(retention)}
      >
        <QueryState query={preview}>
          {({ expired }) => (
            <Text size="sm" component="div">
              <ExpiredList expired={expired} none="Nothing is older than its period." />
            </Text>
          )}
        </QueryState>
      </Section>
      <HistorySection recordId={retention.retentionId} />
    </Page>
  )
}
