import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { Cloud } from 'react-bootstrap-icons'
import type { Action } from '#kit/actions/action.ts'
import { addAction } from '#kit/actions/usual-actions.ts'
import { useCan } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { ChoiceFilter } from '#kit/table/filters.tsx'
import { useFobCrumbs } from './fob-actions.tsx'
import { FobTabs } from './fob-tabs.tsx'
import { FobTable } from './public/fob-table.tsx'
import { useNoun } from './public/noun.ts'

export function CloudFobsPage({ onlyAvailable = false }: { onlyAvailable?: boolean }): ReactNode {
  const noun = useNoun()
  const actions: Action[] = [
    addAction(
      `Add cloud ${noun}s`,
      useCan()('FOB_ADD'),
      linkOptions({ to: '/administration/$noun/create-cloud', params: { noun } }),
    ),
  ]
  return (
    <Page
      title={onlyAvailable ? `Available cloud ${noun}s` : `Cloud ${noun}s`}
      crumbs={useFobCrumbs()}
      description={
        onlyAvailable
          ? 'Spares that are still free. To issue one, activate it or assign it to a person from the menu of its row.'
          : 'Spares that are registered ahead. Each is free until it is activated, and then issued.'
      }
      actions={actions}
    >
      <FobTabs />
      <Section flush>
        <FobTable
          fixed={{ isCloud: true, ...(onlyAvailable && { issued: false, status: 'live' }) }}
          filters={
            !onlyAvailable && (
              <ChoiceFilter name="issued" label="Issued" options={{ true: 'Issued', false: 'Free' }} />
            )
          }
          empty={
            <EmptyState
              icon={Cloud}
              title={onlyAvailable ? `No cloud ${noun} is free` : `No cloud ${noun}s yet`}
              actions={actions}
            >
              Register some spares and keep them on site. Anyone at a desk can then issue one by its
              reference.
            </EmptyState>
          }
        />
      </Section>
    </Page>
  )
}

export function AvailableCloudFobsPage(): ReactNode {
  return <CloudFobsPage onlyAvailable />
}
