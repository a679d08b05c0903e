import { eq, getTableColumns, sql } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Page } from '#contracts/core/lists.ts'
import { type HolidayCalendar, holidayCalendarApi } from '#contracts/holidays.ts'
import { DIVISION_NAMES } from '#domain/time/bank-holidays.ts'
import { formatLocalDate } from '#domain/time/validity.ts'
import { naturalOrder } from '#platform/database/columns.ts'
import { notFound } from '#platform/errors.ts'
import { rightsOver } from '#platform/http/actor.ts'
import type { Context } from '#platform/http/handler.ts'
import { handleExport } from '#platform/records/export-list.ts'
import { listPage, mapPage, searchIn } from '#platform/records/list.ts'
import { holidayCalendar } from '#schema/holidays.ts'

const { clientId: _clientId, ...COLUMNS } = getTableColumns(holidayCalendar)

const SITES = sql<HolidayCalendar['sites']>`(
  select coalesce(json_agg(json_build_object('areaId', area_id, 'name', area.name) order by natural_key(area.name)), '[]')
  from area where area.holiday_calendar_id = holiday_calendar.holiday_calendar_id)`

function selectCalendars({ db }: Context) {
  return db
    .select({ ...COLUMNS, sites: SITES })
    .from(holidayCalendar)
    .$dynamic()
}

function present({ actor }: Context, row: Omit<HolidayCalendar, 'can'>): HolidayCalendar {
  const sites = actor.permissions.has('AREA_READ') ? row.sites : []
  return { ...row, sites, can: rightsOver(actor, 'TIMEPROFILE', null) }
}

export async function listCalendars(
  context: Context,
  query: ParsedInputOf<typeof holidayCalendarApi.list>,
): Promise<Page<HolidayCalendar>> {
  const page = await listPage(context.db, query, {
    select: selectCalendars(context),
    table: holidayCalendar,
    filters: [searchIn(query.query, holidayCalendar.name)],
    sorts: { name: naturalOrder(holidayCalendar.name) },
    id: holidayCalendar.holidayCalendarId,
  })
  return mapPage(page, (row) => present(context, row))
}

export async function readCalendar(
  context: Context,
  { holidayCalendarId }: { holidayCalendarId: string },
): Promise<HolidayCalendar> {
  const [row] = await selectCalendars(context).where(eq(holidayCalendar.holidayCalendarId, holidayCalendarId))
  if (!row) throw notFound('holiday calendar')
  return present(context, row)
}

export const exportCalendars = handleExport(holidayCalendarApi.list, listCalendars, {
  title: 'Holiday calendars',
  entity: 'holiday_calendar',
  columns: {
    Name: (it) => it.name,
    'Bank holidays': (it) => it.division && DIVISION_NAMES[it.division],
    'Own days': (it) =>
      it.ownDays
        .map(
          ({ date, name, everyYear }) =>
            `${formatLocalDate(date)} ${name}${everyYear ? ' (every year)' : ''}`,
        )
        .join('; '),
    'Days taken out': (it) => it.removedDays.map(formatLocalDate).join('; '),
    Sites: (it) => it.sites.map((site) => site.name).join('; '),
  },
})
