import { RecordStore } from '#platform/records/record-store.ts'
import { timeProfile } from '#schema/time-profiles.ts'

export type TimeProfileRow = typeof timeProfile.$inferSelect

export const NAME_IN_USE = 'Name is already used by another time profile'

export const timeProfiles = new RecordStore(timeProfile, {
  label: (row) => row.name,
  clashes: { time_profile_name_unique: { property: 'name', message: NAME_IN_USE } },
})
