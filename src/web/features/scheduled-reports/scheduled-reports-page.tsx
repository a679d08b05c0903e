import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { Calendar2Check } from 'react-bootstrap-icons'
import type { Action } from '#kit/actions/action.ts'
import { addAction } from '#kit/actions/usual-actions.ts'
import { useCan } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { ScheduleTable } from './public/schedule-table.tsx'
import { RunsSection } from './runs-section.tsx'

export function ScheduledReportsPage(): ReactNode {
  const add: Action = addAction(
    'Schedule a report',
    useCan()('SCHEDULEDREPORT_ADD'),
    linkOptions({ to: '/monitoring/scheduled-report/create' }),
  )
  return (
    <Page
      title="Scheduled reports"
      description="Reports that are e-mailed each day, week or month."
      actions={[add]}
    >
      <Section flush>
        <ScheduleTable
          empty={
            <EmptyState icon={Calendar2Check} title="No report is scheduled" actions={[add]}>
              Have any report sent to those who need it, such as absconsion to a manager every morning.
            </EmptyState>
          }
        />
      </Section>
      <RunsSection />
    </Page>
  )
}
