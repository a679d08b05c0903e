import { Group, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { type TimeProfile, timeProfileApi } from '#contracts/time-profiles.ts'
import { isApexCompatible, type Period } from '#domain/time/time-profile.ts'
import { confirmingAccess } from '#features/access/public/confirm-access.tsx'
import { SharedProfileChoice } from '#features/relationships/public/shared-profiles.tsx'
import { useLoaded } from '#kit/api/queries.ts'
import { DeleteForm } from '#kit/form/delete-form.tsx'
import { RouteForm } from '#kit/form/route-form.tsx'
import { UniqueInput } from '#kit/form/unique-input.tsx'
import { type Fields, useApiForm } from '#kit/form/use-api-form.ts'
import { APEX_RULE, ApexBadge } from './apex-badge.tsx'
import { HolidayRuleFields, type HolidayValues, holidayInputOf, holidayValuesOf } from './holiday-rule.tsx'
import { PeriodFields, wholePeriods } from './public/period-fields.tsx'
import { toTimeProfile } from './public/time-profile-link.tsx'
import { timeProfileCrumbs } from './time-profile-actions.ts'
import { tidyPeriod } from './typed-periods.ts'

type TimeProfileForm = Fields<
  { name: string; periods: Period[]; version: number | undefined } & HolidayValues
>

function valuesOf(profile?: TimeProfile): TimeProfileForm['values'] {
  return {
    name: profile?.name ?? '',
    periods: profile?.periods ?? [],
    ...holidayValuesOf(profile),
    version: profile?.version,
  }
}

export function CreateTimeProfile(): ReactNode {
  const form = useApiForm(timeProfileApi.create, {
    initialValues: valuesOf(),
    toInput: (values) => ({
      name: values.name,
      periods: values.periods.map(tidyPeriod),
      ...holidayInputOf(values),
    }),
  })
  return (
    <RouteForm
      form={form}
      wide
      title="Add a time profile"
      description="Hours are on each site's own clock, summer and winter."
      crumbs={timeProfileCrumbs()}
      submitLabel="Add time profile"
      success="Time profile added"
      next={(profile) => toTimeProfile(profile.timeProfileId)}
    >
      <SharedProfileChoice onChoose={form.setValues} />
      <TimeProfileFields form={form} />
    </RouteForm>
  )
}

export function EditTimeProfile({ timeProfileId }: { timeProfileId: string }): ReactNode {
  const profile = useLoaded(timeProfileApi.get, { timeProfileId })
  const form = useApiForm(timeProfileApi.update, {
    initialValues: valuesOf(profile),
    toInput: (values) => ({
      ...values,
      ...holidayInputOf(values),
      periods: values.periods.map(tidyPeriod),
      timeProfileId,
    }),
    confirm: confirmingAccess(timeProfileApi.update),
  })
  return (
    <RouteForm
      form={form}
      wide
      title={`Edit ${profile.name}`}
      description="A change of hours applies to every group and fob that uses this profile."
      crumbs={timeProfileCrumbs(profile)}
      success="Time profile saved"
    >
      <TimeProfileFields form={form} timeProfileId={timeProfileId} />
    </RouteForm>
  )
}

interface DeleteProps {
  timeProfileId: string
  /** The ACS list shows the same records, and a deletion returns to the list that it began in. */
  crumbsOf?: typeof timeProfileCrumbs
}

export function DeleteTimeProfile({ timeProfileId, crumbsOf = timeProfileCrumbs }: DeleteProps): ReactNode {
  const profile = useLoaded(timeProfileApi.get, { timeProfileId })
  return (
    <DeleteForm api={timeProfileApi} input={{ timeProfileId }} name={profile.name} crumbs={crumbsOf(profile)}>
      No group or fob uses it, so nobody's hours will change.
    </DeleteForm>
  )
}

function TimeProfileFields({
  form,
  timeProfileId,
}: {
  form: TimeProfileForm
  timeProfileId?: string
}): ReactNode {
  const periods = wholePeriods(form.values.periods)
  return (
    <>
      <UniqueInput
        form={form}
        name="name"
        label="Name"
        withAsterisk
        data-autofocus
        endpoint={timeProfileApi.validateName}
        input={{ name: form.values.name, timeProfileId }}
      />
      <PeriodFields form={form} />
      {periods.length > 0 && periods.length === form.values.periods.length && (
        <Group gap="xs">
          <ApexBadge compatible={isApexCompatible(periods)} />
          <Text size="xs" c="dimmed">
            {APEX_RULE}
          </Text>
        </Group>
      )}
      <HolidayRuleFields
        values={form.values}
        onChange={form.setValues}
        showsFaults={Object.keys(form.errors).length > 0}
      />
    </>
  )
}
