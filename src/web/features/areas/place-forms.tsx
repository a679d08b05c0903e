import { Select } from '@mantine/core'
import type { ReactNode } from 'react'
import { areaApi } from '#contracts/areas.ts'
import { holidayCalendarApi } from '#contracts/holidays.ts'
import { confirmingAccess } from '#features/access/public/confirm-access.tsx'
import { useLoaded } from '#kit/api/queries.ts'
import { RouteForm } from '#kit/form/route-form.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import { areaCrumbs } from './public/area-crumbs.ts'
import { AreaPicker } from './public/area-picker.tsx'

export function MoveArea({ areaId }: { areaId: string }): ReactNode {
  const area = useLoaded(areaApi.get, { areaId })
  const form = useApiForm(areaApi.move, {
    initialValues: { parentAreaId: null as string | null, version: area.version },
    toInput: ({ parentAreaId, version }) => ({ areaId, parentAreaId: parentAreaId ?? '', version }),
    validate: ({ parentAreaId }) => ({ parentAreaId: !parentAreaId && 'New parent area is required' }),
    confirm: confirmingAccess(areaApi.move, 'Move it'),
  })
  return (
    <RouteForm
      form={form}
      title={`Move ${area.name}`}
      description={`${area.fullName} moves with everything under it, so the way home changes for all who live there.`}
      crumbs={areaCrumbs(...area.ancestors, area)}
      submitLabel="Move"
      success={`${area.name} moved`}
    >
      <AreaPicker
        label="New parent area"
        withAsterisk
        data-autofocus
        only={{ canHaveSubAreas: true }}
        {...form.getInputProps('parentAreaId')}
      />
    </RouteForm>
  )
}

export function ChooseHolidayCalendar({ areaId }: { areaId: string }): ReactNode {
  const area = useLoaded(areaApi.get, { areaId })
  const site = useLoaded(areaApi.get, { areaId: area.siteId })
  const calendars = useLoaded(holidayCalendarApi.list, { per_page: 500 }).datums
  const form = useApiForm(areaApi.setHolidayCalendar, {
    initialValues: { holidayCalendarId: site.holidayCalendarId ?? '' },
    toInput: ({ holidayCalendarId }) => ({
      areaId: site.areaId,
      holidayCalendarId: holidayCalendarId || null,
    }),
    confirm: confirmingAccess(areaApi.setHolidayCalendar),
  })
  return (
    <RouteForm
      form={form}
      title={`Holidays at ${site.name}`}
      description="It matters only to time profiles that close, or have their own hours, on holidays."
      crumbs={areaCrumbs(site)}
      success="Holiday calendar saved"
    >
      <Select
        label="Holiday calendar"
        allowDeselect={false}
        data-autofocus
        data={[
          ...calendars.map((it) => ({ value: it.holidayCalendarId, label: it.name })),
          { value: '', label: 'No holidays' },
        ]}
        {...form.getInputProps('holidayCalendarId')}
      />
    </RouteForm>
  )
}
