import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { Map as MapIcon } from 'react-bootstrap-icons'
import { sitePlanApi } from '#contracts/site-plans.ts'
import { SitePicker } from '#features/areas/public/area-picker.tsx'
import type { Action } from '#kit/actions/action.ts'
import { addAction } from '#kit/actions/usual-actions.ts'
import { useCan } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { PickerFilter } from '#kit/table/filters.tsx'
import { SitePlanLink } from './public/site-plan-link.tsx'
import { sitePlanActions } from './site-plan-actions.ts'

export function SitePlansPage(): ReactNode {
  const can = useCan()
  const actions: Action[] = [
    addAction(
      'Add a site plan',
      can('SITEPLAN_ADD'),
      linkOptions({ to: '/administration/site-plan/create' }),
    ),
  ]
  return (
    <Page
      title="Site plans"
      description="A drawing of a site or a floor, with its doors as they are now."
      actions={actions}
    >
      <Section flush>
        <DataTable
          label="Site plans"
          endpoint={sitePlanApi.list}
          exportable
          defaultSort="name"
          searchLabel="Search by name"
          filters={can('AREA_READ') && <PickerFilter name="siteId" label="Site" picker={SitePicker} />}
          rowKey={(plan) => plan.sitePlanId}
          rowMenu={(plan) => ({ name: plan.name, actions: sitePlanActions(plan) })}
          columns={[
            {
              title: 'Name',
              sort: 'name',
              cell: (plan) => <SitePlanLink sitePlanId={plan.sitePlanId} name={plan.name} />,
            },
            { title: 'Area', sort: 'areaName', cell: (plan) => plan.areaName },
            { title: 'Doors', minor: true, cell: (plan) => plan.doorCount },
            { title: 'Cameras', minor: true, cell: (plan) => plan.cameraCount },
          ]}
          empty={
            <EmptyState icon={MapIcon} title="No site plans yet" actions={actions}>
              Upload a floor plan, a fire plan or a photograph of one, and drag the doors and cameras on to
              it.
            </EmptyState>
          }
        />
      </Section>
    </Page>
  )
}
