import * as z from 'zod'
import { HOLIDAY_RULES } from '#domain/time/holidays.ts'
import { WEEKDAYS } from '#domain/time/time-profile.ts'
import { id, name, recordStamps, rights } from './core/fields.ts'
import { listQuery } from './core/lists.ts'
import { resource, uniquenessCheck } from './core/resource.ts'

export const period = z.strictObject({
  days: z.array(z.enum(WEEKDAYS)).min(1, 'Choose at least one day').max(WEEKDAYS.length),
  start: z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'Start must be a time from 00:00 to 23:59'),
  end: z.string().regex(/^(([01]\d|2[0-3]):[0-5]\d|24:00)$/, 'End must be a time from 00:00 to 24:00'),
})

const dayPeriod = period.omit({ days: true })

export const timeProfile = z.object({
  timeProfileId: id,
  name: z.string(),
  /** Given on creation, unique in the client, and never changed. */
  profileNumber: z.int(),
  periods: z.array(period),
  onHolidays: z.enum(HOLIDAY_RULES),
  /** Empty unless it has its own periods on holidays. */
  holidayPeriods: z.array(dayPeriod),
  apexCompatible: z.boolean(),
  ...recordStamps,
  can: rights,
})
export type TimeProfile = z.infer<typeof timeProfile>

export const timeProfileApi = {
  ...resource({
    path: '/timeprofile',
    noun: 'time profile',
    permission: 'TIMEPROFILE',
    idKey: 'timeProfileId',
    query: listQuery(['name', 'profileNumber']),
    fields: {
      name,
      periods: z.array(period).min(1, 'Add at least one period').max(100),
      onHolidays: z.enum(HOLIDAY_RULES).optional(),
      holidayPeriods: z.array(dayPeriod).max(20).optional(),
    },
    fixed: {},
    record: timeProfile,
  }),
  validateName: uniquenessCheck('/timeprofile/validate-name', 'TIMEPROFILE', {
    name,
    timeProfileId: id.optional(),
  }),
}
