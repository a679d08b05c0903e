import { Select } from '@mantine/core'
import type { ReactNode } from 'react'
import { sharedResourceApi } from '#contracts/relationships.ts'
import type { Period } from '#domain/time/time-profile.ts'
import { useApi } from '#kit/api/queries.ts'

/** Offers the time profiles that the client's installers and managers share, if there are any. */
export function SharedProfileChoice({
  onChoose,
}: {
  onChoose(this: void, profile: { name: string; periods: Period[] }): void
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
        if (profile) onChoose({ name: profile.name, periods: profile.periods })
      }}
    />
  )
}
