import { Stack, Table, Text } from '@mantine/core'
import { type ReactNode, useState } from 'react'
import { type HolidayCalendar, holidayCalendarApi } from '#contracts/holidays.ts'
import { bankHolidaysOf, DIVISION_NAMES, type Holiday } from '#domain/time/bank-holidays.ts'
import { holidaysIn } from '#domain/time/holidays.ts'
import { AreaLink } from '#features/areas/public/area-link.tsx'
import { HistorySection } from '#features/audit/public/history-section.tsx'
import { useLoaded } from '#kit/api/queries.ts'
import { Columns, Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { calendarActions, calendarCrumbs } from './calendar-actions.ts'
import { formatDay, thisYear } from './days.ts'
import { YearStepper } from './year-stepper.tsx'

const TAKEN_OUT = 'Taken out'

function daysIn(calendar: HolidayCalendar, year: number): (Holiday & { kind: string })[] {
  const own = holidaysIn({ ...calendar, division: null }, year).map((day) => ({ ...day, kind: 'Own day' }))
  const bank = (calendar.division ? bankHolidaysOf(calendar.division, year) : [])
    .filter(({ date }) => !own.some((it) => it.date === date))
    .map((day) => ({ ...day, kind: calendar.removedDays.includes(day.date) ? TAKEN_OUT : 'Bank holiday' }))
  return [...own, ...bank].toSorted((a, b) => a.date.localeCompare(b.date))
}

export function HolidayCalendarPage({ holidayCalendarId }: { holidayCalendarId: string }): ReactNode {
  const calendar = useLoaded(holidayCalendarApi.get, { holidayCalendarId })
  const [year, setYear] = useState(thisYear)
  const days = daysIn(calendar, year)

  const holidays = (
    <Section title="Holidays">
      <YearStepper year={year} onChange={setYear} />
      {days.length === 0 ? (
        <Text size="sm" mt="md">
          It has no holidays in {year}.
        </Text>
      ) : (
        <Table mt="xs" fz="sm" aria-label={`Holidays in ${year}`}>
          <Table.Thead>
            <Table.Tr>
              <Table.Th>Date</Table.Th>
              <Table.Th>Holiday</Table.Th>
              <Table.Th>Kind</Table.Th>
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody>
            {days.map(({ date, name, kind }) => (
              <Table.Tr key={date}>
                <Table.Td>{formatDay(date)}</Table.Td>
                <Table.Td td={kind === TAKEN_OUT ? 'line-through' : undefined}>{name}</Table.Td>
                <Table.Td>{kind}</Table.Td>
              </Table.Tr>
            ))}
          </Table.Tbody>
        </Table>
      )}
    </Section>
  )
  const sites = (
    <Section title="Sites that keep it">
      <Stack gap={6} align="flex-start">
        {calendar.sites.map((site) => (
          <AreaLink key={site.areaId} {...site} />
        ))}
        {calendar.sites.length === 0 && (
          <Text size="sm">None yet. On a site's page, open the menu and pick Choose its holidays.</Text>
        )}
      </Stack>
    </Section>
  )
  return (
    <Page
      title={calendar.name}
      description={
        calendar.division
          ? `The bank holidays of ${DIVISION_NAMES[calendar.division]}, with any changes of your own.`
          : 'Your own days only.'
      }
      crumbs={calendarCrumbs()}
      actions={calendarActions(calendar)}
    >
      <Columns main={holidays} aside={sites} />
      <HistorySection recordId={holidayCalendarId} />
    </Page>
  )
}
