import type { ReactNode } from 'react'
import { doorGroupApi } from '#contracts/door-groups.ts'
import { type PickerProps, RecordPicker } from '#kit/form/record-picker.tsx'
import { countOf } from '#kit/page/format.ts'

export function DoorGroupPicker(props: PickerProps): ReactNode {
  return (
    <RecordPicker
      label="Door group"
      api={doorGroupApi}
      idKey="doorGroupId"
      describe={({ name, doors }) => ({ label: name, detail: countOf(doors.length, 'door') })}
      {...props}
    />
  )
}
