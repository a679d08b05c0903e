import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { CalendarEvent } from 'react-bootstrap-icons'
import { type HolidayCalendar, holidayCalendarApi } from '#contracts/holidays.ts'
import { DIVISION_NAMES } from '#domain/time/bank-holidays.ts'
import { holidaysIn } from '#domain/time/holidays.ts'
import type { Action } from '#kit/actions/action.ts'
import { addAction } from '#kit/actions/usual-actions.ts'
import { useCan, useSeesOnlyPart } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Muted } from '#kit/page/facts.tsx'
import { today } from '#kit/page/format.ts'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { calendarActions } from './calendar-actions.ts'
import { formatDay, thisYear } from './days.ts'
import { HolidayCalendarLink } from './public/calendar-link.tsx'

function describeNext(calendar: HolidayCalendar): ReactNode {
  const next = [thisYear(), thisYear() + 1]
    .flatMap((year) => holidaysIn(calendar, year))
    .find(({ date }) => date >= today())
  return next ? `${next.name}, ${formatDay(next.date)}` : <Muted>None this year or next</Muted>
}

export function HolidayCalendarsPage(): ReactNode {
  const can = useCan()
  const hasEverySite = !useSeesOnlyPart()
  const actions: Action[] = [
    addAction(
      'Add a calendar',
      hasEverySite && can('TIMEPROFILE_ADD'),
      linkOptions({ to: '/management/holiday-calendar/create' }),
    ),
  ]
  return (
    <Page
      title="Holiday calendars"
      description="The days on which a time profile can close, or keep other hours. Each site has its own choice."
      actions={actions}
    >
      <Section flush>
        <DataTable
          label="Holiday calendars"
          endpoint={holidayCalendarApi.list}
          exportable
          defaultSort="name"
          searchLabel="Search by name"
          rowKey={(it) => it.holidayCalendarId}
          rowMenu={(it) => ({ name: it.name, actions: calendarActions(it) })}
          columns={[
            {
              title: 'Name',
              sort: 'name',
              cell: (it) => <HolidayCalendarLink holidayCalendarId={it.holidayCalendarId} name={it.name} />,
            },
            {
              title: 'Bank holidays',
              minor: true,
              cell: (it) => (it.division ? DIVISION_NAMES[it.division] : <Muted>None</Muted>),
            },
            { title: 'Own days', minor: true, tight: true, cell: (it) => it.ownDays.length },
            { title: 'Next holiday', cell: describeNext },
            { title: 'Sites', tight: true, cell: (it) => it.sites.length },
          ]}
          empty={
            <EmptyState icon={CalendarEvent} title="No holiday calendars" actions={actions}>
              Without one, every time profile runs as usual on every day.
            </EmptyState>
          }
        />
      </Section>
    </Page>
  )
}
