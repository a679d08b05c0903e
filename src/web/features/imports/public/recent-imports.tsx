import type { ReactNode } from 'react'
import type { ImportRun } from '#contracts/imports.ts'
import { useApi } from '#kit/api/queries.ts'
import { capitalise, formatInstant } from '#kit/page/format.ts'
import { type Destination, TextLink } from '#kit/page/links.tsx'
import { Section } from '#kit/page/section.tsx'
import { StatusBadge } from '#kit/page/status-badge.tsx'
import { Rows } from '#kit/table/rows.tsx'
import type { HistoryEndpoint } from './run-status.tsx'
import { describeSummary, type Nouns } from './tally.tsx'

interface RecentImportsProps {
  history: HistoryEndpoint
  nouns: Nouns
  linkTo(this: void, importId: string): Destination
}

function outcomeOf({ state, summary }: ImportRun, nouns: Nouns): ReactNode {
  if (state === 'running') return <StatusBadge tone="info">Under way</StatusBadge>
  if (!summary) return <StatusBadge tone="bad">Not imported</StatusBadge>
  return capitalise(describeSummary(summary, nouns, ['added', 'changed'])) || 'Changed nothing'
}

export function RecentImports({ history, nouns, linkTo }: RecentImportsProps): ReactNode {
  const runs = useApi(history, {}).data?.datums ?? []
  if (runs.length === 0) return null
  return (
    <Section title="Your latest imports" flush>
      <Rows
        label="Your latest imports"
        rows={runs}
        rowKey={(run) => run.importId}
        columns={[
          {
            title: 'File',
            cell: (run) => <TextLink {...linkTo(run.importId)}>{run.fileName || 'No name'}</TextLink>,
          },
          { title: 'When', tight: true, cell: (run) => formatInstant(run.startedAt) },
          { title: 'Result', cell: (run) => outcomeOf(run, nouns) },
        ]}
      />
    </Section>
  )
}
