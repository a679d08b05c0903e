import { Checkbox, Stack, TextInput } from '@mantine/core'
import type { ReactNode } from 'react'
import { type AlertPerson, alertPersonApi } from '#contracts/alert-people.ts'
import { alertTriggerApi } from '#contracts/alert-triggers.ts'
import { MAX_PAGE_SIZE } from '#contracts/core/lists.ts'
import { formatPhoneNumber } from '#domain/identifiers/phone-number.ts'
import { OwningSitePicker } from '#features/areas/public/area-picker.tsx'
import { TimeProfilePicker } from '#features/time-profiles/public/time-profile-picker.tsx'
import { useApi, useLoaded } from '#kit/api/queries.ts'
import { useCan } from '#kit/api/session.ts'
import { DeleteForm } from '#kit/form/delete-form.tsx'
import { FieldHeading, FieldRow } from '#kit/form/form.tsx'
import { NameInput } from '#kit/form/name-input.tsx'
import { RouteForm } from '#kit/form/route-form.tsx'
import { type Fields, useApiForm } from '#kit/form/use-api-form.ts'
import { textValues } from '#kit/form/values.ts'
import { alertPersonCrumbs } from './alert-person-actions.ts'
import { toAlertPerson } from './public/alert-person-link.tsx'

function valuesOf(person?: AlertPerson) {
  return {
    ...textValues(['name', 'email'], person),
    mobile: person?.mobile ? formatPhoneNumber(person.mobile) : '',
    textsOnlyAlarms: person?.textsOnlyAlarms ?? false,
    siteId: person?.siteId ?? null,
    timeProfileId: person?.timeProfileId ?? null,
    alertTriggerIds: person?.alertTriggerIds ?? [],
    version: person?.version,
  }
}
type Form = Fields<ReturnType<typeof valuesOf>>

export function CreateAlertPerson(): ReactNode {
  const form = useApiForm(alertPersonApi.create, {
    initialValues: valuesOf(),
    toInput: ({ version: _version, ...values }) => values,
  })
  return (
    <RouteForm
      form={form}
      title="Add an alert person"
      crumbs={alertPersonCrumbs()}
      submitLabel="Add alert person"
      success="Alert person added"
      next={({ alertPersonId }) => toAlertPerson(alertPersonId)}
    >
      <PersonFields form={form} />
    </RouteForm>
  )
}

export function EditAlertPerson({ alertPersonId }: { alertPersonId: string }): ReactNode {
  const person = useLoaded(alertPersonApi.get, { alertPersonId })
  const form = useApiForm(alertPersonApi.update, {
    initialValues: valuesOf(person),
    toInput: (values) => ({ ...values, alertPersonId }),
  })
  return (
    <RouteForm
      form={form}
      title={`Edit ${person.name}`}
      crumbs={alertPersonCrumbs(person)}
      success="Alert person saved"
    >
      <PersonFields form={form} />
    </RouteForm>
  )
}

export function DeleteAlertPerson({ alertPersonId }: { alertPersonId: string }): ReactNode {
  const person = useLoaded(alertPersonApi.get, { alertPersonId })
  return (
    <DeleteForm
      api={alertPersonApi}
      input={{ alertPersonId }}
      name={person.name}
      crumbs={alertPersonCrumbs(person)}
    >
      No trigger tells them. What they were sent stays in the delivery log.
    </DeleteForm>
  )
}

function PersonFields({ form }: { form: Form }): ReactNode {
  const can = useCan()
  return (
    <>
      <NameInput description="A person, a desk or a rota." {...form.getInputProps('name')} />
      <FieldRow>
        <TextInput label="E-mail" type="email" {...form.getInputProps('email')} />
        <TextInput label="Mobile, for texts" type="tel" {...form.getInputProps('mobile')} />
      </FieldRow>
      {form.values.mobile && (
        <Checkbox
          label="Text only for alarms, not for alerts"
          {...form.getInputProps('textsOnlyAlarms', { type: 'checkbox' })}
        />
      )}
      <FieldRow>
        {can('TIMEPROFILE_READ') && (
          <TimeProfilePicker
            label="On call"
            description="Outside these hours they are told nothing."
            placeholder="Always"
            {...form.getInputProps('timeProfileId')}
          />
        )}
        <OwningSitePicker
          label="Site"
          description="With a site, they are told of no other."
          placeholder="Search"
          {...form.getInputProps('siteId')}
        />
      </FieldRow>
      {can('ALERTTRIGGER_READ', 'ALERTTRIGGER_EDIT') && <TriggerChoices form={form} />}
    </>
  )
}

function TriggerChoices({ form }: { form: Form }): ReactNode {
  const triggers =
    useApi(alertTriggerApi.list, { per_page: MAX_PAGE_SIZE }).data?.datums.filter((it) => it.can.edit) ?? []
  if (triggers.length === 0) return null
  return (
    <>
      <FieldHeading>What they are told of</FieldHeading>
      <Checkbox.Group aria-label="Triggers that tell them" {...form.getInputProps('alertTriggerIds')}>
        <Stack gap="sm" mb={4}>
          {triggers.map(({ alertTriggerId, name, enabled, cause }) => (
            <Checkbox
              key={alertTriggerId}
              value={alertTriggerId}
              label={enabled ? name : `${name} (off)`}
              description={`${cause}.`}
            />
          ))}
        </Stack>
      </Checkbox.Group>
    </>
  )
}
