import type { ReactNode } from 'react'
import { Diagram3, PinMap } from 'react-bootstrap-icons'
import {
  type ClientAddress,
  type ClientSummary,
  directoryApi,
  HOSTING_GAPS,
} from '#contracts/client-directory.ts'
import { kindOf, STANDING_LABELS } from '#contracts/client-words.ts'
import { formatLocalDate } from '#domain/time/validity.ts'
import { toQueuedOrder } from '#features/shop-orders/public/order-link.tsx'
import { useRequiredAccess } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Detail, Muted } from '#kit/page/facts.tsx'
import { countOf, formatInstant, formatNumber } from '#kit/page/format.ts'
import { TextLink } from '#kit/page/links.tsx'
import { Page } from '#kit/page/page.tsx'
import { RecordLink } from '#kit/page/record-link.tsx'
import { Section } from '#kit/page/section.tsx'
import { StatusBadge } from '#kit/page/status-badge.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { ChoiceFilter } from '#kit/table/filters.tsx'
import type { Column } from '#kit/table/rows.tsx'
import { clientActions } from './client-actions.ts'
import { ClientCell, KindFilter } from './list-parts.tsx'
import { nameOfAddress } from './public/address-text.ts'
import { ClientLink } from './public/client-link.tsx'
import { StandingBadge } from './standing-badge.tsx'

function HostingCell({ siteCount, hostedSiteCount, hostedUntil }: ClientSummary): ReactNode {
  if (!hostedUntil) return siteCount > 0 && <Muted>None</Muted>
  return (
    <div>
      {formatNumber(hostedSiteCount)} of {formatNumber(siteCount)}
      <Detail>Until {formatLocalDate(hostedUntil)}</Detail>
    </div>
  )
}

const CLIENT_COLUMNS: Column<ClientSummary>[] = [
  { title: 'Name', sort: 'name', cell: ({ client }) => <ClientCell client={client} /> },
  { title: 'Kind', tight: true, cell: ({ client }) => kindOf(client) },
  {
    title: 'Standing',
    tight: true,
    cell: ({ client }) => <StandingBadge client={client} otherwise="Good" />,
  },
  { title: 'Sites', sort: 'siteCount', tight: true, cell: (it) => formatNumber(it.siteCount) },
  { title: 'Doors', sort: 'doorCount', tight: true, cell: (it) => formatNumber(it.doorCount) },
  {
    title: 'Offline',
    sort: 'offlineCount',
    tight: true,
    cell: ({ offlineCount }) =>
      offlineCount > 0 ? <StatusBadge tone="bad">{countOf(offlineCount, 'device')}</StatusBadge> : '0',
  },
  { title: 'Hosting', tight: true, cell: (it) => <HostingCell {...it} /> },
  {
    title: 'Last order',
    sort: 'lastOrder',
    tight: true,
    cell: ({ lastOrder }) =>
      lastOrder && (
        <div>
          <RecordLink
            needs="SHOPORDER_READ"
            link={toQueuedOrder(lastOrder.shopOrderId)}
            name={`Order ${lastOrder.orderNumber}`}
          />
          <Detail>{formatInstant(lastOrder.createdAt)}</Detail>
        </div>
      ),
  },
]

export function ClientOverviewPage(): ReactNode {
  useRequiredAccess(directoryApi.clients.access)
  return (
    <Page title="Client overview" description="How each client stands, and what it has installed and bought.">
      <Section flush>
        <DataTable
          label="Clients"
          endpoint={directoryApi.clients}
          exportable
          defaultSort="name"
          searchLabel="Search name, e-mail"
          filters={
            <>
              <KindFilter />
              <ChoiceFilter name="standing" label="Standing" options={STANDING_LABELS} />
              <ChoiceFilter
                name="hasOffline"
                label="Devices"
                options={{ true: 'Some offline', false: 'None offline' }}
              />
              <ChoiceFilter name="hosting" label="Hosting" options={HOSTING_GAPS} />
            </>
          }
          rowKey={({ client }) => client.clientId}
          rowMenu={({ client }) => ({ name: client.name, actions: clientActions(client) })}
          columns={CLIENT_COLUMNS}
          empty={<EmptyState icon={Diagram3} title="No clients" />}
        />
      </Section>
    </Page>
  )
}

const ADDRESS_COLUMNS: Column<ClientAddress>[] = [
  {
    title: 'Address',
    cell: (address) => (
      <>
        <TextLink to="/configuration/address/$addressId" params={{ addressId: address.addressId }}>
          {nameOfAddress(address)}
        </TextLink>
        <Detail>{[address.name && address.line1, address.line2].filter(Boolean).join(', ')}</Detail>
      </>
    ),
  },
  {
    title: 'Client',
    sort: 'clientName',
    cell: (it) => <ClientLink clientId={it.clientId} name={it.clientName} />,
  },
  { title: 'Town', sort: 'town', cell: (it) => it.town },
  { title: 'County', minor: true, cell: (it) => it.county },
  { title: 'Postcode', sort: 'postcode', tight: true, cell: (it) => it.postcode },
]

export function AllAddressesPage(): ReactNode {
  useRequiredAccess(directoryApi.addresses.access)
  return (
    <Page title="Addresses" description="Every client's addresses.">
      <Section flush>
        <DataTable
          label="Addresses"
          endpoint={directoryApi.addresses}
          exportable
          defaultSort="clientName"
          searchLabel="Search postcode, client, street"
          filters={<KindFilter />}
          rowKey={(address) => address.addressId}
          columns={ADDRESS_COLUMNS}
          empty={
            <EmptyState icon={PinMap} title="No addresses yet">
              Add one on a client's own page.
            </EmptyState>
          }
        />
      </Section>
    </Page>
  )
}
