import { eq } from 'drizzle-orm'
import { updateCalendar } from '#modules/holidays/index.ts'
import { updateTimeProfile } from '#modules/time-profiles/index.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { only } from '#platform/errors.ts'
import { holidayCalendar } from '#schema/holidays.ts'
import { timeProfile } from '#schema/time-profiles.ts'

/** The association shuts on Christmas Eve too. On holidays its office is closed, and its cleaners come later. */
export async function addHolidays(work: ClientWork): Promise<void> {
  const { db, now } = work
  const { holidayCalendarId } = only(
    await db.select().from(holidayCalendar).where(eq(holidayCalendar.division, 'england-and-wales')),
  )
  await updateCalendar(work, {
    holidayCalendarId,
    ownDays: [{ date: `${now.slice(0, 4)}-12-24`, name: 'Christmas Eve', everyYear: true }],
  })

  const profileNamed = async (name: string): Promise<string> =>
    only(await db.select().from(timeProfile).where(eq(timeProfile.name, name))).timeProfileId
  await updateTimeProfile(work, { timeProfileId: await profileNamed('Office hours'), onHolidays: 'closed' })
  await updateTimeProfile(work, {
    timeProfileId: await profileNamed('Early mornings'),
    onHolidays: 'own',
    holidayPeriods: [{ start: '08:00', end: '10:00' }],
  })
}
