import type { ReactNode } from 'react'
import type { InputOf } from '#contracts/core/endpoint.ts'
import { doorApi } from '#contracts/hardware.ts'
import { type PickerProps, RecordPicker } from '#kit/form/record-picker.tsx'
import { type ManyPickerProps, RecordsPicker } from '#kit/form/records-picker.tsx'

export function DoorPicker(props: PickerProps & { only?: InputOf<typeof doorApi.list> }): ReactNode {
  return (
    <RecordPicker
      label="Door"
      api={doorApi}
      idKey="doorId"
      describe={(door) => ({ label: door.name, detail: door.areaName })}
      {...props}
    />
  )
}

export function DoorsPicker(props: ManyPickerProps & { only?: InputOf<typeof doorApi.list> }): ReactNode {
  return (
    <RecordsPicker
      label="Doors"
      endpoint={doorApi.list}
      describe={({ doorId, name, areaName }) => ({ value: doorId, label: `${name} (${areaName})` })}
      {...props}
    />
  )
}
