import { Select } from '@mantine/core'
import type { ReactNode } from 'react'
import { sharedResourceApi } from '#contracts/relationships.ts'
import type { TimeProfile } from '#contracts/time-profiles.ts'
import { useApi } from '#kit/api/queries.ts'

/** Offers the time profiles that the client's installers and managers share, if there are any. */
export function SharedProfileChoice({
  onChoose,
}: {
  onChoose(this: void, profile: Pick<TimeProfile, 'name' | 'periods' | 'onHolidays' | 'holidayPeriods'>): void
}): ReactNode {
  const shared = useApi(sharedResourceApi.timeProfiles, {}).data ?? []
  if (shared.length === 0) return null
  return (
    <Select
      label="Copy a shared profile"
      description="The copy is yours. It does not change when theirs does."
      placeholder="Start from nothing"
      searchable
      data={shared.map(({ name, sharedBy }, index) => ({
        value: String(index),
        label: `${name} (${sharedBy})`,
      }))}
      onChange={(index) => {
        const profile = index === null ? undefined : shared[Number(index)]
        if (!profile) return
        const { sharedBy: _sharedBy, ...copy } = profile
        onChoose(copy)
      }}
    />
  )
}
