import { Button, Group, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import type { InputOf } from '#contracts/core/endpoint.ts'
import { type TimeProfile, timeProfileApi } from '#contracts/time-profiles.ts'
import { periodsOfSlots, type Slots, slotsOf } from '#domain/time/slots.ts'
import { DAY_NAMES, WEEKDAYS } from '#domain/time/time-profile.ts'
import { confirmingAccess } from '#features/access/public/confirm-access.tsx'
import { useLoaded } from '#kit/api/queries.ts'
import { RouteForm } from '#kit/form/route-form.tsx'
import { UniqueInput } from '#kit/form/unique-input.tsx'
import { type Fields, useApiForm } from '#kit/form/use-api-form.ts'
import { HolidayRuleFields, type HolidayValues, holidayInputOf, holidayValuesOf } from '../holiday-rule.tsx'
import { SlotList } from '../slot-list.tsx'
import { DeleteTimeProfile } from '../time-profile-forms.tsx'
import { tidySlot } from '../typed-periods.ts'
import { acsCrumbs, toAcsProfile } from './acs-actions.ts'

type Values = HolidayValues & { name: string; slots: Slots; version: number | undefined }

function valuesOf(profile?: TimeProfile): Values {
  return {
    name: profile?.name ?? '',
    slots: slotsOf(profile?.periods ?? []),
    ...holidayValuesOf(profile),
    version: profile?.version,
  }
}

function fieldsOf(values: Values, before?: TimeProfile): InputOf<typeof timeProfileApi.create> {
  const slots = Object.fromEntries(WEEKDAYS.map((day) => [day, values.slots[day].map(tidySlot)])) as Slots
  return { name: values.name, periods: periodsOfSlots(slots, before?.periods), ...holidayInputOf(values) }
}

export function CreateAcsProfile(): ReactNode {
  const form = useApiForm(timeProfileApi.create, {
    initialValues: valuesOf(),
    toInput: (values) => fieldsOf(values),
  })
  return (
    <RouteForm
      form={form}
      title="Add an ACS time profile"
      description="It takes the next free number. Hours are on each site's own clock."
      crumbs={acsCrumbs()}
      submitLabel="Add time profile"
      success="Time profile added"
      next={(profile) => toAcsProfile(profile.timeProfileId)}
    >
      <AcsFields form={form} />
    </RouteForm>
  )
}

export function EditAcsProfile({ timeProfileId }: { timeProfileId: string }): ReactNode {
  const profile = useLoaded(timeProfileApi.get, { timeProfileId })
  const form = useApiForm(timeProfileApi.update, {
    initialValues: valuesOf(profile),
    toInput: (values) => ({ ...fieldsOf(values, profile), timeProfileId, version: values.version }),
    confirm: confirmingAccess(timeProfileApi.update),
  })
  return (
    <RouteForm
      form={form}
      title={`Edit ${profile.name}`}
      description="A change of hours applies to every group and fob that uses this profile."
      crumbs={acsCrumbs(profile)}
      success="Time profile saved"
    >
      <AcsFields form={form} timeProfileId={timeProfileId} />
    </RouteForm>
  )
}

export function DeleteAcsProfile({ timeProfileId }: { timeProfileId: string }): ReactNode {
  return <DeleteTimeProfile timeProfileId={timeProfileId} crumbsOf={acsCrumbs} />
}

function AcsFields({ form, timeProfileId }: { form: Fields<Values>; timeProfileId?: string }): ReactNode {
  const { name, slots } = form.values
  const showsFaults = Object.keys(form.errors).length > 0
  const { mon } = slots
  return (
    <>
      <UniqueInput
        form={form}
        name="name"
        label="Name"
        withAsterisk
        data-autofocus
        endpoint={timeProfileApi.validateName}
        input={{ name, timeProfileId }}
      />
      {WEEKDAYS.map((day) => (
        <Group
          key={day}
          align="flex-start"
          gap="xs"
          pb="sm"
          style={{ borderBottom: '1px solid var(--lintel-line)' }}
        >
          <Text size="sm" fw={600} w={100} lh="32px">
            {DAY_NAMES[day]}
          </Text>
          <SlotList
            day={DAY_NAMES[day]}
            slots={slots[day]}
            showsFaults={showsFaults}
            onChange={(changed) => form.setFieldValue('slots', { ...slots, [day]: changed })}
          />
          {day === 'mon' && mon.length > 0 && (
            <Button
              variant="default"
              size="xs"
              ml="auto"
              onClick={() =>
                form.setFieldValue('slots', { ...slots, tue: mon, wed: mon, thu: mon, fri: mon })
              }
            >
              Copy to Tuesday to Friday
            </Button>
          )}
        </Group>
      ))}
      <HolidayRuleFields values={form.values} onChange={form.setValues} showsFaults={showsFaults} />
    </>
  )
}
