import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { PersonLinesFill, PlusLg } from 'react-bootstrap-icons'
import { type ClientContact, clientContactApi } from '#contracts/client-details.ts'
import type { Client } from '#contracts/clients.ts'
import { HistorySection } from '#features/audit/public/history-section.tsx'
import type { Action } from '#kit/actions/action.ts'
import { deleteAction, editAction } from '#kit/actions/usual-actions.ts'
import { useLoaded } from '#kit/api/queries.ts'
import { EmailLink, PhoneLink } from '#kit/page/contact-links.tsx'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Fact, Facts } from '#kit/page/facts.tsx'
import { type Destination, TextLink } from '#kit/page/links.tsx'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { useClientCrumbs } from './client-actions.ts'

export const toContact = (clientContactId: string): Destination =>
  linkOptions({ to: '/configuration/client-contact/$clientContactId', params: { clientContactId } })

function contactActions({ clientContactId, can }: ClientContact): Action[] {
  const params = { clientContactId }
  return [
    editAction(can.edit, linkOptions({ to: '/configuration/client-contact/$clientContactId/edit', params })),
    deleteAction(
      can.delete,
      linkOptions({ to: '/configuration/client-contact/$clientContactId/delete', params }),
    ),
  ]
}

export function ContactsSection({ client: { clientId, can } }: { client: Client }): ReactNode {
  const add: Action = {
    label: 'Add a contact',
    icon: PlusLg,
    prominence: 'button',
    allowed: can.edit,
    link: linkOptions({ to: '/configuration/client-contact/create/$clientId', params: { clientId } }),
  }
  return (
    <Section title="Contacts" actions={[add]} flush>
      <DataTable
        label="Contacts"
        name="contacts"
        endpoint={clientContactApi.list}
        exportable
        fixed={{ clientId }}
        defaultSort="name"
        searchLabel="Search contacts"
        rowKey={(contact) => contact.clientContactId}
        rowMenu={(contact) => ({ name: contact.name, actions: contactActions(contact) })}
        columns={[
          {
            title: 'Name',
            sort: 'name',
            cell: (contact) => <TextLink {...toContact(contact.clientContactId)}>{contact.name}</TextLink>,
          },
          { title: 'Job title', sort: 'jobTitle', cell: (contact) => contact.jobTitle },
          { title: 'Phone', tight: true, cell: ({ phone }) => phone && <PhoneLink number={phone} /> },
        ]}
        empty={
          <EmptyState icon={PersonLinesFill} title="No contacts yet">
            These are the people whom an installer or the provider should call.
          </EmptyState>
        }
      />
    </Section>
  )
}

export function ContactPage({ clientContactId }: { clientContactId: string }): ReactNode {
  const contact = useLoaded(clientContactApi.get, { clientContactId })
  const crumbs = useClientCrumbs(contact.clientId, contact.clientName)
  return (
    <Page
      title={contact.name}
      crumbs={crumbs}
      description={`A contact at ${contact.clientName}.`}
      actions={contactActions(contact)}
    >
      <Section title="Details">
        <Facts>
          <Fact label="Job title">{contact.jobTitle}</Fact>
          <Fact label="E-mail" otherwise="None" wide>
            {contact.email && <EmailLink address={contact.email} />}
          </Fact>
          <Fact label="Phone" otherwise="None">
            {contact.phone && <PhoneLink number={contact.phone} />}
          </Fact>
          <Fact label="Notes" wide>
            {contact.notes}
          </Fact>
        </Facts>
      </Section>
      <HistorySection recordId={clientContactId} clientId={contact.clientId} />
    </Page>
  )
}
