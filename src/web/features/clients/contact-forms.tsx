import { Textarea, TextInput } from '@mantine/core'
import type { ReactNode } from 'react'
import { type ClientContact, clientContactApi } from '#contracts/client-details.ts'
import { formatPhoneNumber } from '#domain/identifiers/phone-number.ts'
import { useLoaded } from '#kit/api/queries.ts'
import { DeleteForm } from '#kit/form/delete-form.tsx'
import { FieldRow } from '#kit/form/form.tsx'
import { NameInput } from '#kit/form/name-input.tsx'
import { RouteForm } from '#kit/form/route-form.tsx'
import { type Fields, useApiForm } from '#kit/form/use-api-form.ts'
import { textValues } from '#kit/form/values.ts'
import type { Crumb } from '#kit/page/breadcrumb.tsx'
import { useClientCrumbs, useEditableClient } from './client-actions.ts'
import { toContact } from './contact-pages.tsx'

function valuesOf(contact?: ClientContact) {
  return {
    ...textValues(['name', 'jobTitle', 'email', 'notes'], contact),
    phone: formatPhoneNumber(contact?.phone ?? ''),
    version: contact?.version,
  }
}

function useContact(clientContactId: string): { contact: ClientContact; crumbs: Crumb[] } {
  const contact = useLoaded(clientContactApi.get, { clientContactId })
  const { clientId, name } = useEditableClient(contact.clientId)
  // The first crumb is where a deletion lands.
  const toItsClient = useClientCrumbs(clientId, name).slice(-1)
  return { contact, crumbs: [...toItsClient, { label: contact.name, link: toContact(clientContactId) }] }
}

export function CreateContact({ clientId }: { clientId: string }): ReactNode {
  const crumbs = useClientCrumbs(clientId, useEditableClient(clientId).name)
  const form = useApiForm(clientContactApi.create, {
    initialValues: valuesOf(),
    toInput: ({ version: _version, ...values }) => ({ ...values, clientId }),
  })
  return (
    <RouteForm
      form={form}
      title="Add a contact"
      crumbs={crumbs}
      submitLabel="Add contact"
      success="Contact added"
    >
      <ContactFields form={form} />
    </RouteForm>
  )
}

export function EditContact({ clientContactId }: { clientContactId: string }): ReactNode {
  const { contact, crumbs } = useContact(clientContactId)
  const form = useApiForm(clientContactApi.update, {
    initialValues: valuesOf(contact),
    toInput: (values) => ({ ...values, clientContactId }),
  })
  return (
    <RouteForm form={form} title={`Edit ${contact.name}`} crumbs={crumbs} success="Contact saved">
      <ContactFields form={form} />
    </RouteForm>
  )
}

export function DeleteContact({ clientContactId }: { clientContactId: string }): ReactNode {
  const { contact, crumbs } = useContact(clientContactId)
  return (
    <DeleteForm api={clientContactApi} input={{ clientContactId }} name={contact.name} crumbs={crumbs}>
      They will no longer be listed as a contact at {contact.clientName}.
    </DeleteForm>
  )
}

function ContactFields({ form }: { form: Fields<ReturnType<typeof valuesOf>> }): ReactNode {
  return (
    <>
      <FieldRow>
        <NameInput {...form.getInputProps('name')} />
        <TextInput label="Job title" autoComplete="off" {...form.getInputProps('jobTitle')} />
      </FieldRow>
      <FieldRow>
        <TextInput label="E-mail" type="email" autoComplete="off" {...form.getInputProps('email')} />
        <TextInput label="Phone" type="tel" autoComplete="off" {...form.getInputProps('phone')} />
      </FieldRow>
      <Textarea
        label="Notes"
        description="The client's installers can read these."
        autosize
        minRows={2}
        maxRows={8}
        {...form.getInputProps('notes')}
      />
    </>
  )
}
