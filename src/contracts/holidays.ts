import * as z from 'zod'
import { DIVISIONS } from '#domain/time/bank-holidays.ts'
import { isLocalDate } from '#domain/time/validity.ts'
import { clearable, id, name, recordStamps, rights } from './core/fields.ts'
import { listQuery } from './core/lists.ts'
import { resource, uniquenessCheck } from './core/resource.ts'

const MOST_DAYS = 500

const day = z.string().refine((text) => isLocalDate(text) && !text.includes('T'), 'Not a valid date')
const ownDay = z.strictObject({ date: day, name, everyYear: z.boolean().default(false) })

export const holidayCalendar = z.object({
  holidayCalendarId: id,
  name: z.string(),
  /** Whose bank holidays it starts from, if anyone's. */
  division: z.enum(DIVISIONS).nullable(),
  ownDays: z.array(z.object({ date: z.string(), name: z.string(), everyYear: z.boolean() })),
  /** The dates of bank holidays that are not kept. */
  removedDays: z.array(z.string()),
  /** Those that keep it, of the sites that the caller can see. */
  sites: z.array(z.object({ areaId: id, name: z.string() })),
  ...recordStamps,
  can: rights,
})
export type HolidayCalendar = z.infer<typeof holidayCalendar>

export const holidayCalendarApi = {
  ...resource({
    path: '/holidaycalendar',
    noun: 'holiday calendar',
    permission: 'TIMEPROFILE',
    idKey: 'holidayCalendarId',
    query: listQuery(['name']),
    fields: {
      name,
      division: clearable(z.enum(DIVISIONS)),
      ownDays: z.array(ownDay).max(MOST_DAYS).optional(),
      removedDays: z.array(day).max(MOST_DAYS).optional(),
    },
    fixed: {},
    record: holidayCalendar,
  }),
  validateName: uniquenessCheck('/holidaycalendar/validate-name', 'TIMEPROFILE', {
    name,
    holidayCalendarId: id.optional(),
  }),
}
