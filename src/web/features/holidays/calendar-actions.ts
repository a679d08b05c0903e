import { linkOptions } from '@tanstack/react-router'
import type { HolidayCalendar } from '#contracts/holidays.ts'
import type { Action } from '#kit/actions/action.ts'
import { deleteAction, editAction } from '#kit/actions/usual-actions.ts'
import type { Crumb } from '#kit/page/breadcrumb.tsx'
import { toHolidayCalendar } from './public/calendar-link.tsx'

export function calendarCrumbs(record?: HolidayCalendar): Crumb[] {
  const list = { label: 'Holiday calendars', link: linkOptions({ to: '/management/holiday-calendars' }) }
  return record ? [list, { label: record.name, link: toHolidayCalendar(record.holidayCalendarId) }] : [list]
}

export function calendarActions({ holidayCalendarId, can }: HolidayCalendar): Action[] {
  const params = { holidayCalendarId }
  return [
    editAction(can.edit, linkOptions({ to: '/management/holiday-calendar/$holidayCalendarId/edit', params })),
    deleteAction(
      can.delete,
      linkOptions({ to: '/management/holiday-calendar/$holidayCalendarId/delete', params }),
    ),
  ]
}
