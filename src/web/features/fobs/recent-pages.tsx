import type { ReactNode } from 'react'
import { ClockHistory } from 'react-bootstrap-icons'
import { RecentActivationTable } from '#features/activations/public/activation-table.tsx'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { useFobCrumbs } from './fob-actions.tsx'
import { FobTabs } from './fob-tabs.tsx'
import { useNoun } from './public/noun.ts'

function RecentPage({ done }: { done: 'activated' | 'deactivated' }): ReactNode {
  const noun = useNoun()
  const haveEnded = done === 'deactivated'
  return (
    <Page
      title={`Recently ${done} ${noun}s`}
      crumbs={useFobCrumbs()}
      description={`Each area or group that a ${noun} has ${haveEnded ? 'lost' : 'been given'}, newest first.`}
    >
      <FobTabs />
      <Section flush>
        <RecentActivationTable
          haveEnded={haveEnded}
          empty={
            <EmptyState icon={ClockHistory} title={`No ${noun} has been ${done} in the last 30 days`}>
              Each {noun}'s own page lists all its activations, however old.
            </EmptyState>
          }
        />
      </Section>
    </Page>
  )
}

export function RecentlyActivatedPage(): ReactNode {
  return <RecentPage done="activated" />
}

export function RecentlyDeactivatedPage(): ReactNode {
  return <RecentPage done="deactivated" />
}
