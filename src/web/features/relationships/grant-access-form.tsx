import { Checkbox, List } from '@mantine/core'
import type { ReactNode } from 'react'
import { areaApi } from '#contracts/areas.ts'
import { MAX_PAGE_SIZE } from '#contracts/core/lists.ts'
import { type Engineer, engineerApi, installerApi } from '#contracts/relationships.ts'
import { aYearAfter } from '#domain/accounts/appointments.ts'
import { SitesPicker } from '#features/areas/public/area-picker.tsx'
import { useLoaded } from '#kit/api/queries.ts'
import { FieldHeading, FieldRow } from '#kit/form/form.tsx'
import { LocalDateInput } from '#kit/form/local-date-input.tsx'
import { RecordPicker } from '#kit/form/record-picker.tsx'
import { idsOf } from '#kit/form/records-picker.tsx'
import { RouteForm } from '#kit/form/route-form.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import { today } from '#kit/page/format.ts'
import { Warning } from '#kit/page/warning.tsx'
import { AllowanceFields, type Allowances } from './allowances.tsx'
import { siteNamesOf } from './appointment-badge.tsx'
import { INSTALLERS, toEngineer } from './engineer-actions.ts'

/** An installer that already has some sites keeps what it was allowed, unless the user changes it. */
function allowancesOf(engineers: readonly Engineer[], installerId: string | null | undefined): Allowances {
  const { residents = 'hidden', editsDetails = false } =
    engineers.find((it) => it.otherClientId === installerId) ?? {}
  return { residents, editsDetails }
}

export function GrantAccess(given: { installerId?: string; siteId?: string }): ReactNode {
  const engineers = useLoaded(engineerApi.list, { per_page: MAX_PAGE_SIZE }).datums
  const { datums: first } = useLoaded(areaApi.list, { isSite: true, withinAreaId: given.siteId, per_page: 2 })
  const form = useApiForm(engineerApi.grant, {
    initialValues: {
      installerId: given.installerId ?? null,
      siteIds: first.length === 1 ? first.map(({ areaId, name }) => ({ value: areaId, label: name })) : [],
      startDate: today(),
      endDate: aYearAfter(today()),
      replace: false,
      ...allowancesOf(engineers, given.installerId),
    },
    toInput: ({ installerId, siteIds, ...values }) => ({
      ...values,
      installerId: installerId ?? '',
      siteIds: idsOf(siteIds),
    }),
    validate: ({ siteIds }) => ({ siteIds: siteIds.length === 0 && 'Sites is required' }),
  })
  const { installerId, siteIds } = form.values
  const displaced = engineers
    .filter((it) => it.otherClientId !== installerId)
    .map((it) => ({ ...it, lost: it.appointments.filter(({ siteId }) => idsOf(siteIds).includes(siteId)) }))
    .filter(({ lost }) => lost.length > 0)

  return (
    <RouteForm
      form={form}
      title="Appoint an installer"
      description="It can build, test and unlock the doors of the sites that you choose, and issue fobs of its own."
      crumbs={[INSTALLERS]}
      submitLabel="Grant access"
      success="Installer appointed"
      next={({ engineerId }) => toEngineer(engineerId)}
    >
      <RecordPicker
        label="Installer"
        description="Only installers that the provider has approved are listed."
        withAsterisk
        api={installerApi}
        idKey="installerId"
        describe={({ name, email }) => ({ label: name, detail: email })}
        {...form.getInputProps('installerId')}
        onChange={(id) => form.setValues({ installerId: id, ...allowancesOf(engineers, id) })}
      />
      <SitesPicker withAsterisk {...form.getInputProps('siteIds')} />
      {displaced.length > 0 && (
        <Warning title="Only one installer may be appointed to a site">
          <List size="sm" mb="sm">
            {displaced.map(({ engineerId, otherClientName, lost }) => (
              <List.Item key={engineerId}>
                {otherClientName} will lose {siteNamesOf(lost)} at once, and its own fobs will stop working
                there.
              </List.Item>
            ))}
          </List>
          <Checkbox
            label="Replace the present installer"
            {...form.getInputProps('replace', { type: 'checkbox' })}
          />
        </Warning>
      )}
      <FieldRow>
        <LocalDateInput label="Start date" withoutTime {...form.getInputProps('startDate')} />
        <LocalDateInput label="End date" withoutTime {...form.getInputProps('endDate')} />
      </FieldRow>
      <FieldHeading>What else it may do</FieldHeading>
      <AllowanceFields form={form} />
    </RouteForm>
  )
}
