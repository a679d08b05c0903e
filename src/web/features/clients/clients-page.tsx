import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { Diagram3, Houses, PlusLg } from 'react-bootstrap-icons'
import { kindOf, STANDING_LABELS } from '#contracts/client-words.ts'
import { type Client, clientApi } from '#contracts/clients.ts'
import { formatPhoneNumber } from '#domain/identifiers/phone-number.ts'
import { VISITOR_LABELS } from '#features/switching/public/ways-in.ts'
import type { Action } from '#kit/actions/action.ts'
import { useCan, useCurrentUser, useRequiredAccess } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import type { Destination } from '#kit/page/links.tsx'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { ChoiceFilter } from '#kit/table/filters.tsx'
import type { Column } from '#kit/table/rows.tsx'
import { CUSTOMERS_CRUMB, clientActions } from './client-actions.ts'
import { ClientCell, KindFilter } from './list-parts.tsx'
import { StandingBadge } from './standing-badge.tsx'

function columnsFor(isStaff: boolean): Column<Client>[] {
  return [
    { title: 'Name', sort: 'name', cell: (client) => <ClientCell client={client} /> },
    { title: 'Kind', tight: true, cell: kindOf },
    {
      title: 'Your role',
      hidden: isStaff,
      cell: ({ wayIn }) => (wayIn === 'home' ? 'Your own client' : VISITOR_LABELS[wayIn]),
    },
    { title: 'E-mail', sort: 'email', minor: true, cell: (client) => client.email },
    {
      title: 'Phone',
      hidden: isStaff,
      tight: true,
      minor: true,
      cell: ({ phone }) => phone && formatPhoneNumber(phone),
    },
    {
      title: 'Users',
      hidden: !isStaff,
      minor: true,
      cell: (client) => client.view === 'full' && client.userCount,
    },
    {
      title: 'Standing',
      hidden: !isStaff,
      cell: (client) => <StandingBadge client={client} otherwise="Good" />,
    },
  ]
}

function useAdd(label: string, link: Destination): Action[] {
  return [{ label, icon: PlusLg, prominence: 'primary', allowed: useCan()('CLIENT_ADD'), link }]
}

export function ClientsPage(): ReactNode {
  useRequiredAccess(clientApi.list.access)
  const isStaff = useCan()('KMSUSER_USER')
  const actions: Action[] = [
    {
      ...CUSTOMERS_CRUMB,
      icon: Houses,
      prominence: 'button',
      allowed: useCurrentUser().browsingClient.isEngineer,
    },
    ...useAdd('Add a client', linkOptions({ to: '/configuration/client/create' })),
  ]
  return (
    <Page
      title="Clients"
      description={
        isStaff ? 'Every installer and site owner.' : 'Your own organisation, and those that have let it in.'
      }
      actions={actions}
    >
      <Section flush>
        <DataTable
          label="Clients"
          endpoint={clientApi.list}
          exportable
          defaultSort="name"
          searchLabel="Search name, e-mail"
          filters={
            <>
              <KindFilter />
              {isStaff && <ChoiceFilter name="standing" label="Standing" options={STANDING_LABELS} />}
            </>
          }
          rowKey={(client) => client.clientId}
          rowMenu={(client) => ({ name: client.name, actions: clientActions(client) })}
          columns={columnsFor(isStaff)}
          empty={<EmptyState icon={Diagram3} title="No clients" actions={actions} />}
        />
      </Section>
    </Page>
  )
}

export function CustomersPage(): ReactNode {
  useRequiredAccess(clientApi.list.access)
  const actions = useAdd('Add a customer', linkOptions({ to: '/management/client/create-installer-client' }))
  const editLinkOf = ({ clientId }: Client): Destination =>
    linkOptions({ to: '/management/client/$clientId/edit', params: { clientId } })
  return (
    <Page
      title="Customers"
      description="The site owners that you install for, manage, or are setting up."
      actions={actions}
    >
      <Section flush>
        <DataTable
          label="Customers"
          endpoint={clientApi.list}
          exportable
          fixed={{ isCustomer: true }}
          defaultSort="name"
          searchLabel="Search name, e-mail"
          rowKey={(client) => client.clientId}
          rowMenu={(client) => ({ name: client.name, actions: clientActions(client, editLinkOf(client)) })}
          columns={columnsFor(false)}
          empty={
            <EmptyState icon={Houses} title="No customers" actions={actions}>
              An approved installer can add a customer, set up its sites and hand it over. A site owner that
              appoints you, or asks you to manage its account, is listed here too.
            </EmptyState>
          }
        />
      </Section>
    </Page>
  )
}
