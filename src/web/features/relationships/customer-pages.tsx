import { Anchor, Group, Stack } from '@mantine/core'
import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { ArrowLeftRight, Houses, Tools, XCircle } from 'react-bootstrap-icons'
import { type Customer, customerApi, type SiteHealth } from '#contracts/customers.ts'
import { useSwitchClient } from '#features/switching/public/use-switch-client.tsx'
import type { Action } from '#kit/actions/action.ts'
import { confirmThen } from '#kit/actions/confirm.tsx'
import { addAction } from '#kit/actions/usual-actions.ts'
import { call } from '#kit/api/call.ts'
import { useCan, useCurrentUser } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Muted } from '#kit/page/facts.tsx'
import { TextLink } from '#kit/page/links.tsx'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { StatusBadge } from '#kit/page/status-badge.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { ChoiceFilter } from '#kit/table/filters.tsx'
import { AppointmentsBadge, describeSoonestEnd, STATE_LABELS, siteNamesOf } from './appointment-badge.tsx'
import { roleOf } from './public/relationship-table.tsx'

export function CustomersPage(): ReactNode {
  const actions: Action[] = [
    addAction(
      'Add a customer',
      useCan()('CLIENT_ADD'),
      linkOptions({ to: '/management/client/create-installer-client' }),
    ),
  ]
  return (
    <Page
      title="Site owners"
      description="The clients that you look after, those with controllers offline first."
      actions={actions}
    >
      <CustomerTable
        endpoint={customerApi.list}
        empty={
          <EmptyState icon={Houses} title="You look after no other client yet" actions={actions}>
            Add a customer to build its sites and hand them over. A client that is already on Lintel appears
            here when it appoints you as its installer, manager or contractor.
          </EmptyState>
        }
      />
    </Page>
  )
}

export function EngineerRelationsPage(): ReactNode {
  return (
    <Page title="Engineer relations" description="Which installer looks after which client's sites.">
      <CustomerTable
        endpoint={customerApi.listForStaff}
        empty={<EmptyState icon={Tools} title="No client has an installer yet" />}
      />
    </Page>
  )
}

interface CustomerTableProps {
  endpoint: typeof customerApi.list | typeof customerApi.listForStaff
  empty: ReactNode
}

function CustomerTable({ endpoint, empty }: CustomerTableProps): ReactNode {
  const can = useCan()
  const { switchTo, modal } = useSwitchClient(useCurrentUser().userId)
  const forStaff = endpoint === customerApi.listForStaff
  const isOpen = (row: Customer): boolean => forStaff || row.kind !== 'engineer' || row.health.length > 0
  const go = ({ clientId, clientName }: Customer, path: string): void =>
    switchTo({ clientId, name: clientName }, () => path)

  return (
    <Section flush>
      <DataTable
        label={forStaff ? 'Engineer relations' : 'Site owners'}
        endpoint={endpoint}
        exportable
        defaultSort="attention"
        searchLabel="Search client or site"
        filters={<ChoiceFilter name="state" label="Appointment" options={STATE_LABELS} />}
        rowKey={(row) => row.relationshipId}
        rowMenu={(row) => ({
          name: row.clientName,
          actions: [
            {
              label: 'Switch to this client',
              icon: ArrowLeftRight,
              allowed: isOpen(row),
              run: () => go(row, '/'),
            },
            { ...resignAction(row), allowed: !forStaff && !row.isSettingUp && can('CLIENT_DELETE') },
          ],
        })}
        columns={[
          {
            title: 'Client',
            sort: 'name',
            cell: (row) =>
              isOpen(row) ? (
                <TextLink to="/configuration/client/$clientId" params={{ clientId: row.clientId }}>
                  {row.clientName}
                </TextLink>
              ) : (
                row.clientName
              ),
          },
          {
            title: forStaff ? 'Installer' : 'Your role',
            cell: (row) => (forStaff ? row.otherClientName : roleOf(row)),
          },
          {
            title: 'Sites',
            sort: 'attention',
            cell: (row) => (
              <Sites row={row} open={({ siteId }) => go(row, `/administration/area/${siteId}`)} />
            ),
          },
          {
            title: 'Until',
            sort: 'endDate',
            tight: true,
            cell: (row) => describeSoonestEnd(row.appointments),
          },
          { title: 'Appointment', cell: (row) => <AppointmentsBadge appointments={row.appointments} /> },
        ]}
        empty={empty}
      />
      {modal}
    </Section>
  )
}

function resignAction({ relationshipId, clientName }: Customer): Action {
  return {
    label: 'Give up access',
    icon: XCircle,
    danger: true,
    run: () =>
      confirmThen({
        title: `Give up access to ${clientName}`,
        body: `Your users will be shut out of it, and your own fobs there disabled. Only ${clientName} can let you back in.`,
        confirmLabel: 'Give up access',
        doneLabel: 'Access given up',
        danger: true,
        run: () => call(customerApi.resign, { relationshipId }),
      }),
  }
}

function Sites({ row, open }: { row: Customer; open(this: void, site: SiteHealth): void }): ReactNode {
  const closed = row.appointments.filter(({ siteId }) => !row.health.some((site) => site.siteId === siteId))
  return (
    <Stack gap={6}>
      {row.health.map((site) => (
        <Group key={site.siteId} gap="xs">
          <Anchor component="button" type="button" inherit ta="left" onClick={() => open(site)}>
            {site.siteName}
          </Anchor>
          <HealthBadge {...site} />
        </Group>
      ))}
      {closed.length > 0 && <Muted>{siteNamesOf(closed)} (no access today)</Muted>}
      {row.kind === 'managing' && row.health.length === 0 && <Muted>None yet</Muted>}
    </Stack>
  )
}

function HealthBadge({ controllers, offline, behind }: SiteHealth): ReactNode {
  if (controllers === 0) return <StatusBadge tone="neutral">No controllers</StatusBadge>
  if (offline > 0)
    return (
      <StatusBadge tone="bad">
        {offline} of {controllers} offline
      </StatusBadge>
    )
  if (behind > 0)
    return (
      <StatusBadge tone="warning">
        {behind} of {controllers} catching up
      </StatusBadge>
    )
  return <StatusBadge tone="good">{controllers} online</StatusBadge>
}
