import { useQuery } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { ArrowRepeat } from 'react-bootstrap-icons'
import { type Finding, signOnSettingsApi } from '#contracts/sign-on.ts'
import { call } from '#kit/api/call.ts'
import { LoadingState } from '#kit/page/loading-state.tsx'
import { QueryState } from '#kit/page/query-state.tsx'
import { Section } from '#kit/page/section.tsx'
import { StatusBadge } from '#kit/page/status-badge.tsx'
import { type Column, Rows } from '#kit/table/rows.tsx'

const COLUMNS: Column<Finding>[] = [
  { title: 'What', tight: true, cell: ({ subject }) => subject },
  {
    title: 'Result',
    tight: true,
    cell: ({ isGood }) => (
      <StatusBadge tone={isGood ? 'good' : 'bad'}>{isGood ? 'Good' : 'Wrong'}</StatusBadge>
    ),
  },
  { title: 'Detail', cell: ({ detail }) => detail },
]

/** It calls the provider, so it runs once for each version of the settings, and then only when asked. */
export function CheckSection({ version }: { version: number }): ReactNode {
  const query = useQuery({
    queryKey: [signOnSettingsApi.check.path, version],
    queryFn: () => call(signOnSettingsApi.check, {}),
    staleTime: Number.POSITIVE_INFINITY,
    meta: { outlivesWrites: true },
  })
  return (
    <Section
      title="Check"
      description="Only linking an account can show that the provider has the redirect address."
      actions={[
        { label: 'Check again', icon: ArrowRepeat, prominence: 'button', run: () => void query.refetch() },
      ]}
      flush
    >
      {query.isFetching ? (
        <LoadingState />
      ) : (
        <QueryState query={query}>
          {(findings) => (
            <Rows label="Findings" rows={findings} rowKey={({ subject }) => subject} columns={COLUMNS} />
          )}
        </QueryState>
      )}
    </Section>
  )
}
