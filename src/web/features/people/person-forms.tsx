import { TextInput } from '@mantine/core'
import type { ReactNode } from 'react'
import { type Person, personApi } from '#contracts/people.ts'
import { formatPhoneNumber } from '#domain/identifiers/phone-number.ts'
import { confirmingLosses } from '#features/access/public/confirm-losses.ts'
import { OwningSitePicker } from '#features/areas/public/area-picker.tsx'
import { CustomInputs } from '#features/custom-fields/public/custom-inputs.tsx'
import { OwnRecordField } from '#features/relationships/public/own-record-field.tsx'
import { useLoaded } from '#kit/api/queries.ts'
import { DeleteForm } from '#kit/form/delete-form.tsx'
import { FieldHeading, FieldRow } from '#kit/form/form.tsx'
import { RouteForm } from '#kit/form/route-form.tsx'
import { UniqueInput, useObjection } from '#kit/form/unique-input.tsx'
import { type Fields, useApiForm } from '#kit/form/use-api-form.ts'
import { textValues } from '#kit/form/values.ts'
import { Warning } from '#kit/page/warning.tsx'
import { personCrumbs } from './person-actions.ts'
import { toPerson } from './public/person-link.tsx'
import { ValidityFields } from './public/validity.tsx'

function valuesOf(person?: Person) {
  return {
    ...textValues(
      [
        'title',
        'firstName',
        'surname',
        'company',
        'department',
        'email',
        'externalId',
        'validFrom',
        'validTo',
      ],
      person,
    ),
    phone: formatPhoneNumber(person?.phone ?? ''),
    mobile: formatPhoneNumber(person?.mobile ?? ''),
    siteId: person?.siteId ?? null,
    customValues: person?.customValues,
    own: false,
    version: person?.version,
  }
}

export function CreatePerson(): ReactNode {
  const form = useApiForm(personApi.create, {
    initialValues: valuesOf(),
    toInput: ({ version: _version, own, ...values }) => ({ ...values, own: own || undefined }),
  })
  return (
    <RouteForm
      form={form}
      title="Add a person"
      crumbs={personCrumbs()}
      submitLabel="Add person"
      success="Person added"
      next={(person) => toPerson(person.personId)}
    >
      <PersonFields form={form} />
      <OwnRecordField noun="person" {...form.getInputProps('own', { type: 'checkbox' })} />
    </RouteForm>
  )
}

export function EditPerson({ personId }: { personId: string }): ReactNode {
  const person = useLoaded(personApi.get, { personId })
  const form = useApiForm(personApi.update, {
    initialValues: valuesOf(person),
    toInput: ({ own: _own, ...values }) => ({ ...values, personId }),
    confirm: confirmingLosses(personApi.update),
  })
  return (
    <RouteForm form={form} title={`Edit ${person.name}`} crumbs={personCrumbs(person)} success="Person saved">
      <PersonFields form={form} personId={personId} />
    </RouteForm>
  )
}

export function DeletePerson({ personId }: { personId: string }): ReactNode {
  const person = useLoaded(personApi.get, { personId })
  return (
    <DeleteForm api={personApi} input={{ personId }} name={person.name} crumbs={personCrumbs(person)}>
      Their activations will end, and their picture and consents will go. Past events will keep their name.
    </DeleteForm>
  )
}

function PersonFields({
  form,
  personId,
}: {
  form: Fields<ReturnType<typeof valuesOf>>
  personId?: string
}): ReactNode {
  const { firstName, surname, email } = form.values
  const name = firstName.trim() && surname.trim() ? `${firstName.trim()} ${surname.trim()}` : ''
  const namesake = useObjection(personApi.validateName, { name, personId })
  return (
    <>
      <FieldRow columns={3}>
        <TextInput label="Title" {...form.getInputProps('title')} />
        <TextInput
          label="First name"
          withAsterisk
          data-autofocus
          autoComplete="off"
          {...form.getInputProps('firstName')}
        />
        <TextInput label="Surname" withAsterisk autoComplete="off" {...form.getInputProps('surname')} />
      </FieldRow>
      {namesake && <Warning>{namesake}. You can go on if this is a different person.</Warning>}
      <FieldRow columns={3}>
        <UniqueInput
          form={form}
          name="email"
          label="E-mail"
          type="email"
          endpoint={personApi.validateEmail}
          input={{ email, personId }}
        />
        <TextInput label="Mobile" type="tel" autoComplete="off" {...form.getInputProps('mobile')} />
        <TextInput label="Phone" type="tel" autoComplete="off" {...form.getInputProps('phone')} />
      </FieldRow>
      <FieldRow columns={3}>
        <TextInput label="Company" {...form.getInputProps('company')} />
        <TextInput label="Department" {...form.getInputProps('department')} />
        <TextInput
          label="External ID"
          placeholder="In another system"
          autoComplete="off"
          {...form.getInputProps('externalId')}
        />
      </FieldRow>
      <FieldHeading>When their fobs work</FieldHeading>
      <ValidityFields form={form} />
      <OwningSitePicker {...form.getInputProps('siteId')} />
      <CustomInputs of="person" form={form} />
    </>
  )
}
