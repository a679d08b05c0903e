import type { ReactNode } from 'react'
import type { InputOf } from '#contracts/core/endpoint.ts'
import { type HolidayCalendar, holidayCalendarApi } from '#contracts/holidays.ts'
import { isBankHoliday } from '#domain/time/bank-holidays.ts'
import { confirmingAccess } from '#features/access/public/confirm-access.tsx'
import { useLoaded } from '#kit/api/queries.ts'
import { DeleteForm } from '#kit/form/delete-form.tsx'
import { RouteForm } from '#kit/form/route-form.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import { calendarCrumbs } from './calendar-actions.ts'
import { CalendarFields, type CalendarValues } from './calendar-fields.tsx'
import { toHolidayCalendar } from './public/calendar-link.tsx'

function valuesOf(calendar?: HolidayCalendar): CalendarValues {
  return {
    name: calendar?.name ?? '',
    division: calendar ? (calendar.division ?? '') : 'england-and-wales',
    ownDays: calendar?.ownDays.map((day, key) => ({ ...day, key })) ?? [],
    removedDays: calendar?.removedDays ?? [],
    version: calendar?.version,
  }
}

function fieldsOf({
  name,
  division,
  ownDays,
  removedDays,
}: CalendarValues): InputOf<typeof holidayCalendarApi.create> {
  return {
    name,
    division,
    ownDays: ownDays.map(({ key: _key, ...day }) => day),
    removedDays: removedDays.filter((date) => isBankHoliday(division || null, date)),
  }
}

export function CreateHolidayCalendar(): ReactNode {
  const form = useApiForm(holidayCalendarApi.create, { initialValues: valuesOf(), toInput: fieldsOf })
  return (
    <RouteForm
      form={form}
      title="Add a holiday calendar"
      crumbs={calendarCrumbs()}
      submitLabel="Add calendar"
      success="Calendar added"
      next={(calendar) => toHolidayCalendar(calendar.holidayCalendarId)}
    >
      <CalendarFields form={form} />
    </RouteForm>
  )
}

export function EditHolidayCalendar({ holidayCalendarId }: { holidayCalendarId: string }): ReactNode {
  const calendar = useLoaded(holidayCalendarApi.get, { holidayCalendarId })
  const form = useApiForm(holidayCalendarApi.update, {
    initialValues: valuesOf(calendar),
    toInput: (values) => ({ ...fieldsOf(values), holidayCalendarId, version: values.version }),
    confirm: confirmingAccess(holidayCalendarApi.update),
  })
  return (
    <RouteForm
      form={form}
      title={`Edit ${calendar.name}`}
      crumbs={calendarCrumbs(calendar)}
      success="Calendar saved"
    >
      <CalendarFields form={form} holidayCalendarId={holidayCalendarId} />
    </RouteForm>
  )
}

export function DeleteHolidayCalendar({ holidayCalendarId }: { holidayCalendarId: string }): ReactNode {
  const calendar = useLoaded(holidayCalendarApi.get, { holidayCalendarId })
  return (
    <DeleteForm
      api={holidayCalendarApi}
      input={{ holidayCalendarId }}
      name={calendar.name}
      crumbs={calendarCrumbs(calendar)}
    >
      No site keeps it, so nobody's hours will change.
    </DeleteForm>
  )
}
