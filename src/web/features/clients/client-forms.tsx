import { type ReactNode, useState } from 'react'
import { Diagram3 } from 'react-bootstrap-icons'
import { type Client, clientApi } from '#contracts/clients.ts'
import { queryClient, useLoaded } from '#kit/api/queries.ts'
import { sessionQuery, useCan } from '#kit/api/session.ts'
import { RouteForm } from '#kit/form/route-form.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import type { Crumb } from '#kit/page/breadcrumb.tsx'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { KindField, SecurityFields, TermFields } from './account-fields.tsx'
import { CLIENTS_CRUMB, CUSTOMERS_CRUMB, refusalToEdit, useClientCrumbs } from './client-actions.ts'
import { changesIn, checkLinks, valuesOf } from './client-values.ts'
import { DetailFields, OtherFields } from './detail-fields.tsx'
import { toClient } from './public/client-link.tsx'

export const CreateClient = (): ReactNode => <Create noun="client" crumbs={[CLIENTS_CRUMB]} />
export const CreateCustomer = (): ReactNode => <Create noun="customer" crumbs={[CUSTOMERS_CRUMB]} />

function Create({ noun, crumbs }: { noun: string; crumbs: Crumb[] }): ReactNode {
  const can = useCan()
  const isStaff = can('KMSUSER_USER')
  const form = useApiForm(clientApi.create, {
    initialValues: valuesOf(),
    toInput: (values) => ({
      ...changesIn(values, valuesOf()),
      name: values.name,
      // A customer of the provider's is one that it manages.
      ...(isStaff && noun === 'customer' && { managedService: true }),
    }),
    validate: checkLinks,
  })
  const title = `Add a ${noun}`

  if (!can('CLIENT_ADD')) {
    return (
      <Page title={title} crumbs={crumbs} maxWidth={760}>
        <Section>
          <EmptyState icon={Diagram3} title={`You cannot add a ${noun} here`}>
            Only the provider's staff and approved installers can. If you work for an installer, switch to
            your own client, or ask its administrator for the right.
          </EmptyState>
        </Section>
      </Page>
    )
  }
  return (
    <RouteForm
      form={form}
      title={title}
      description={
        isStaff
          ? `It starts with the default features${noun === 'customer' ? ', managed service' : ''} and no users. Switch to it afterwards to invite its administrator.`
          : 'You run its account while you set it up, and then invite its owner to take it over.'
      }
      crumbs={crumbs}
      submitLabel={`Add ${noun}`}
      success={`${noun === 'client' ? 'Client' : 'Customer'} added`}
      next={(client) => toClient(client.clientId)}
    >
      <DetailFields form={form} />
      {isStaff && noun === 'client' && <KindField form={form} />}
    </RouteForm>
  )
}

export function EditClient({ clientId }: { clientId: string }): ReactNode {
  return <Edit key={clientId} client={useLoaded(clientApi.get, { clientId })} />
}

export function EditMyClient(): ReactNode {
  return <Edit client={useLoaded(clientApi.own, {})} />
}

function Edit({ client: current }: { client: Client }): ReactNode {
  // The record may be fetched again while the form is open, and the edit is of the version that it opened on.
  const [client] = useState(current)
  const { clientId, version, can } = client
  const crumbs = useClientCrumbs(clientId, client.name)
  const form = useApiForm(clientApi.update, {
    initialValues: valuesOf(client),
    toInput: (values) => ({ ...changesIn(values, valuesOf(client)), clientId, version }),
    validate: checkLinks,
  })
  if (!can.edit) throw refusalToEdit(client)

  return (
    <RouteForm
      form={form}
      title={`Edit ${client.name}`}
      crumbs={crumbs}
      success="Client saved"
      // Its name is in the top bar, and its rules may now ask something of this user.
      andThen={() => queryClient.invalidateQueries(sessionQuery)}
    >
      <DetailFields form={form} clientId={clientId} />
      {client.view === 'full' && can.editSecurity && <SecurityFields form={form} client={client} />}
      {client.view === 'full' && can.editTerms && <TermFields form={form} client={client} />}
      <OtherFields form={form} clientId={clientId} />
    </RouteForm>
  )
}
