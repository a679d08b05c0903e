import { holidayCalendarApi as api } from '#contracts/holidays.ts'
import { handlePreview } from '#modules/access/index.ts'
import { sameText } from '#platform/database/columns.ts'
import { handle } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { impersonal } from '#platform/records/personal-part.ts'
import { verdictOn } from '#platform/records/references.ts'
import { holidayCalendar } from '#schema/holidays.ts'
import { calendars, NAME_IN_USE } from './calendar-store.ts'
import { exportCalendars, listCalendars, readCalendar } from './read-calendars.ts'
import { transfer } from './transfer.ts'
import { createCalendar, createDefaultCalendars, deleteCalendar, updateCalendar } from './write-calendars.ts'

export const holidaysManifest: Manifest = {
  name: 'holidays',
  personalData: impersonal('TIMEPROFILE_READ', 'holiday_calendar'),
  transfer,
  handlers: [
    handle(api.list, listCalendars),
    exportCalendars,
    handle(api.get, readCalendar),
    handle(api.create, async (context, input) => readCalendar(context, await createCalendar(context, input))),
    handle(api.update, async (context, input) => readCalendar(context, await updateCalendar(context, input))),
    handle(api.usage, (context, { holidayCalendarId }) => calendars.usage(context, holidayCalendarId)),
    handle(api.remove, deleteCalendar),
    handle(api.validateName, (context, { name, holidayCalendarId }) =>
      verdictOn(
        context,
        holidayCalendar,
        [sameText(holidayCalendar.name, name), calendars.otherThan(holidayCalendarId)],
        NAME_IN_USE,
      ),
    ),
    handlePreview(api.update, updateCalendar),
  ],
  defaults: createDefaultCalendars,
}
