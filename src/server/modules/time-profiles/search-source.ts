import { sql } from 'drizzle-orm'
import { pathTo, type SearchSource } from '#platform/records/search-source.ts'
import { timeProfile } from '#schema/time-profiles.ts'

export const timeProfileSource: SearchSource = {
  type: 'Time Profile',
  table: timeProfile,
  name: timeProfile.name,
  show: () => ({
    url: pathTo('/management/time-profile', timeProfile.timeProfileId),
    description: sql`'Number ' || ${timeProfile.profileNumber}`,
  }),
}
