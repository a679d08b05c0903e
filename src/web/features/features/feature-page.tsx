import type { ReactNode } from 'react'
import { Diagram3 } from 'react-bootstrap-icons'
import { featureApi } from '#contracts/features.ts'
import { HistorySection } from '#features/audit/public/history-section.tsx'
import { ClientLink } from '#features/clients/public/client-link.tsx'
import { useLoaded } from '#kit/api/queries.ts'
import { useCurrentUser } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Fact, Facts } from '#kit/page/facts.tsx'
import { formatNumber } from '#kit/page/format.ts'
import { Columns, Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { StatusBadge } from '#kit/page/status-badge.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { defaultsOf } from './defaults.ts'
import { featureActions, featureCrumbs } from './feature-actions.ts'
import { PermissionSummary } from './public/permission-summary.tsx'

export function FeaturePage({ featureId }: { featureId: string }): ReactNode {
  const feature = useLoaded(featureApi.get, { featureId })
  const { homeClientId } = useCurrentUser()
  return (
    <Page
      title={feature.name}
      crumbs={featureCrumbs()}
      status={feature.isBuiltIn && <StatusBadge tone="info">Built in</StatusBadge>}
      description={feature.description}
      actions={featureActions(feature)}
    >
      <Columns
        main={
          <Section title="What it allows">
            <PermissionSummary permissions={feature.permissions} none="Nothing." />
          </Section>
        }
        aside={
          <Section title="Who has it">
            <Facts>
              <Fact label="Clients">{formatNumber(feature.clientCount)}</Fact>
              <Fact label="User groups">{formatNumber(feature.groupCount)}</Fact>
              <Fact label="In a new client" otherwise="Nobody">
                {defaultsOf(feature)}
              </Fact>
            </Facts>
          </Section>
        }
      />
      <Section title="Clients" flush>
        <DataTable
          name="clients"
          label="Clients"
          endpoint={featureApi.listClients}
          exportable
          fixed={{ featureId }}
          defaultSort="name"
          searchLabel="Search by name"
          rowKey={(client) => client.clientId}
          columns={[
            {
              title: 'Client',
              sort: 'name',
              cell: ({ clientId, name }) => <ClientLink clientId={clientId} name={name} />,
            },
            {
              title: 'Has it',
              cell: ({ hasFeature }) =>
                hasFeature ? 'Yes' : <StatusBadge tone="neutral">No, but its groups name it</StatusBadge>,
            },
            { title: 'User groups', cell: ({ groupCount }) => formatNumber(groupCount) },
          ]}
          empty={
            <EmptyState icon={Diagram3} title="No client has this feature">
              Give it to one by editing that client.
            </EmptyState>
          }
        />
      </Section>
      <HistorySection recordId={featureId} clientId={homeClientId} />
    </Page>
  )
}
