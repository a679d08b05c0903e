import { timeProfileApi } from '#contracts/time-profiles.ts'
import { describeDayPeriods } from '#domain/time/holidays.ts'
import { describePeriods } from '#domain/time/time-profile.ts'
import { handleExport } from '#platform/records/export-list.ts'
import { listTimeProfiles } from './read-time-profiles.ts'

export const exportTimeProfiles = handleExport(timeProfileApi.list, listTimeProfiles, {
  title: 'Time profiles',
  entity: 'time_profile',
  columns: {
    Name: (it) => it.name,
    Number: (it) => it.profileNumber,
    Periods: (it) => describePeriods(it.periods),
    'On holidays': (it) => (it.onHolidays === 'usual' ? 'as usual' : describeDayPeriods(it.holidayPeriods)),
    'APEX-compatible': (it) => it.apexCompatible,
  },
})
