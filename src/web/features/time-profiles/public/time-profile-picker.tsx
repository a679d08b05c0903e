import type { ReactNode } from 'react'
import type { InputOf } from '#contracts/core/endpoint.ts'
import { timeProfileApi } from '#contracts/time-profiles.ts'
import { describePeriods } from '#domain/time/time-profile.ts'
import { type PickerProps, RecordPicker } from '#kit/form/record-picker.tsx'

export function TimeProfilePicker(
  props: PickerProps & { only?: InputOf<typeof timeProfileApi.list> },
): ReactNode {
  return (
    <RecordPicker
      label="Time profile"
      api={timeProfileApi}
      idKey="timeProfileId"
      describe={(profile) => ({ label: profile.name, detail: describePeriods(profile.periods) })}
      {...props}
    />
  )
}
