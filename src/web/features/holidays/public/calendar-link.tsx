import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import type { Destination } from '#kit/page/links.tsx'
import { RecordLink } from '#kit/page/record-link.tsx'

export const toHolidayCalendar = (holidayCalendarId: string): Destination =>
  linkOptions({ to: '/management/holiday-calendar/$holidayCalendarId', params: { holidayCalendarId } })

export function HolidayCalendarLink({
  holidayCalendarId,
  name,
}: {
  holidayCalendarId: string
  name: string | null
}): ReactNode {
  return <RecordLink needs="TIMEPROFILE_READ" link={toHolidayCalendar(holidayCalendarId)} name={name} />
}
