import { Text } from '@mantine/core'
import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { Toggles } from 'react-bootstrap-icons'
import { type Feature, featureApi } from '#contracts/features.ts'
import type { Action } from '#kit/actions/action.ts'
import { addAction } from '#kit/actions/usual-actions.ts'
import { useCan, useRequiredAccess } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Muted } from '#kit/page/facts.tsx'
import { formatNumber } from '#kit/page/format.ts'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { ChoiceFilter } from '#kit/table/filters.tsx'
import { defaultsOf } from './defaults.ts'
import { featureActions } from './feature-actions.ts'
import { FeatureLink } from './public/feature-link.tsx'
import { permissionSentence } from './public/permission-summary.tsx'

function FeatureName({ feature }: { feature: Feature }): ReactNode {
  return (
    <>
      <div>
        <FeatureLink featureId={feature.featureId} name={feature.name} />
      </div>
      <Text size="xs" c="dimmed" lineClamp={1} maw={420}>
        {feature.description ?? permissionSentence(feature.permissions)}
      </Text>
    </>
  )
}

export function FeaturesPage(): ReactNode {
  useRequiredAccess(featureApi.list.access)
  const actions: Action[] = [
    addAction('Add a feature', useCan()('FEATURE_ADD'), linkOptions({ to: '/settings/feature/create' })),
  ]
  return (
    <Page
      title="Features"
      description="Named bundles of permissions. You give them to clients, and each client gives them to its user groups."
      actions={actions}
    >
      <Section flush>
        <DataTable
          label="Features"
          endpoint={featureApi.list}
          exportable
          defaultSort="name"
          searchLabel="Search by name or description"
          filters={
            <ChoiceFilter name="isBuiltIn" label="Kind" options={{ true: 'Built in', false: 'Custom' }} />
          }
          rowKey={(feature) => feature.featureId}
          rowMenu={(feature) => ({ name: feature.name, actions: featureActions(feature) })}
          columns={[
            { title: 'Name', sort: 'name', cell: (feature) => <FeatureName feature={feature} /> },
            { title: 'Kind', tight: true, cell: ({ isBuiltIn }) => (isBuiltIn ? 'Built in' : 'Custom') },
            { title: 'Default for', cell: (feature) => defaultsOf(feature) || <Muted>Nobody</Muted> },
            { title: 'Clients', sort: 'clientCount', cell: ({ clientCount }) => formatNumber(clientCount) },
            { title: 'Groups', minor: true, cell: ({ groupCount }) => formatNumber(groupCount) },
          ]}
          empty={<EmptyState icon={Toggles} title="No features yet" actions={actions} />}
        />
      </Section>
    </Page>
  )
}
