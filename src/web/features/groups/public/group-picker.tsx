import type { ReactNode } from 'react'
import type { InputOf } from '#contracts/core/endpoint.ts'
import { groupApi } from '#contracts/groups.ts'
import { type PickerProps, RecordPicker } from '#kit/form/record-picker.tsx'
import { type ManyPickerProps, RecordsPicker } from '#kit/form/records-picker.tsx'

export function GroupPicker(props: PickerProps & { only?: InputOf<typeof groupApi.list> }): ReactNode {
  return (
    <RecordPicker
      label="Group"
      api={groupApi}
      idKey="groupId"
      describe={(group) => ({ label: group.name, detail: group.parentGroupName ?? group.siteName })}
      {...props}
    />
  )
}

export function GroupsPicker(props: ManyPickerProps): ReactNode {
  return (
    <RecordsPicker
      label="Groups"
      endpoint={groupApi.list}
      describe={(group) => ({ value: group.groupId, label: group.name })}
      {...props}
    />
  )
}
