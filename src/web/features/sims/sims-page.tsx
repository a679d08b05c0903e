import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { Sim, Upload } from 'react-bootstrap-icons'
import { simNetworkProviderApi, simTypeApi } from '#contracts/look-ups.ts'
import { LookUpFilter } from '#features/look-ups/public/look-up-picker.tsx'
import type { Action } from '#kit/actions/action.ts'
import { addAction } from '#kit/actions/usual-actions.ts'
import { useCan, useSeesOnlyPart } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { ChoiceFilter } from '#kit/table/filters.tsx'
import { SimTable } from './public/sim-table.tsx'

export function SimsPage(): ReactNode {
  const isLimited = useSeesOnlyPart()
  const allowed = useCan()('SIM_ADD') && !isLimited
  const actions: Action[] = [
    {
      label: 'Import',
      icon: Upload,
      prominence: 'button',
      allowed,
      link: linkOptions({ to: '/management/sim/import' }),
    },
    addAction('Add a SIM', allowed, linkOptions({ to: '/management/sim/create' })),
  ]
  return (
    <Page title="SIMs" description="The SIMs in your comm devices, and your spares." actions={actions}>
      <Section flush>
        <SimTable
          filters={
            <>
              <LookUpFilter api={simNetworkProviderApi} name="simNetworkProviderId" label="Provider" />
              <LookUpFilter api={simTypeApi} name="simTypeId" label="Type" />
              <ChoiceFilter
                name="fitted"
                label="Fitted or spare"
                options={{ true: 'Fitted', false: 'Spare' }}
              />
            </>
          }
          empty={
            <EmptyState
              icon={Sim}
              title={isLimited ? 'No SIMs that you can see' : 'No SIMs yet'}
              actions={actions}
            >
              A comm device on a mobile network needs one. Add them one by one, or import your supplier's
              list.
            </EmptyState>
          }
        />
      </Section>
    </Page>
  )
}
