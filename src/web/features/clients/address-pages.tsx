import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { PinMap, PlusLg } from 'react-bootstrap-icons'
import { type Address, addressApi } from '#contracts/client-details.ts'
import type { Client } from '#contracts/clients.ts'
import { HistorySection } from '#features/audit/public/history-section.tsx'
import type { Action } from '#kit/actions/action.ts'
import { deleteAction, editAction } from '#kit/actions/usual-actions.ts'
import { useLoaded } from '#kit/api/queries.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Fact, Facts } from '#kit/page/facts.tsx'
import { type Destination, TextLink } from '#kit/page/links.tsx'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { useClientCrumbs } from './client-actions.ts'
import { linesOf, nameOfAddress } from './public/address-text.ts'
import { toNewAddress } from './public/client-link.tsx'

export const toAddress = (addressId: string): Destination =>
  linkOptions({ to: '/configuration/address/$addressId', params: { addressId } })

function addressActions({ addressId, can }: Address): Action[] {
  const params = { addressId }
  return [
    editAction(can.edit, linkOptions({ to: '/configuration/address/$addressId/edit', params })),
    deleteAction(can.delete, linkOptions({ to: '/configuration/address/$addressId/delete', params })),
  ]
}

export function AddressesSection({ client: { clientId, can } }: { client: Client }): ReactNode {
  const add: Action = {
    label: 'Add an address',
    icon: PlusLg,
    prominence: 'button',
    allowed: can.edit,
    link: toNewAddress(clientId),
  }
  return (
    <Section title="Addresses" actions={[add]} flush>
      <DataTable
        label="Addresses"
        name="addresses"
        endpoint={addressApi.list}
        exportable
        fixed={{ clientId }}
        defaultSort="createdAt"
        searchLabel="Search addresses"
        rowKey={(address) => address.addressId}
        rowMenu={(address) => ({ name: nameOfAddress(address), actions: addressActions(address) })}
        columns={[
          {
            title: 'Name',
            sort: 'name',
            cell: (address) => (
              <TextLink {...toAddress(address.addressId)}>{nameOfAddress(address)}</TextLink>
            ),
          },
          { title: 'Address', cell: (address) => linesOf(address).slice(0, -1).join(', ') },
          { title: 'Postcode', sort: 'postcode', tight: true, cell: (address) => address.postcode },
        ]}
        empty={
          <EmptyState icon={PinMap} title="No addresses yet">
            These are the organisation's own offices. A site's address is on the site.
          </EmptyState>
        }
      />
    </Section>
  )
}

export function AddressPage({ addressId }: { addressId: string }): ReactNode {
  const address = useLoaded(addressApi.get, { addressId })
  const crumbs = useClientCrumbs(address.clientId, address.clientName)
  const { latitude, longitude } = address
  return (
    <Page
      title={nameOfAddress(address)}
      crumbs={crumbs}
      description={`An address of ${address.clientName}.`}
      actions={addressActions(address)}
    >
      <Section title="Details">
        <Facts>
          <Fact label="Address" wide>
            {linesOf(address).join('\n')}
          </Fact>
          <Fact label="Position of the postcode">
            {latitude !== null && longitude !== null && `${latitude.toFixed(4)}, ${longitude.toFixed(4)}`}
          </Fact>
        </Facts>
      </Section>
      <HistorySection recordId={addressId} clientId={address.clientId} />
    </Page>
  )
}
