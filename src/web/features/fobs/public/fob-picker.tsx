import type { ReactNode } from 'react'
import type { InputOf } from '#contracts/core/endpoint.ts'
import { fobApi } from '#contracts/fobs.ts'
import { type PickerProps, RecordPicker } from '#kit/form/record-picker.tsx'

export function FobPicker(props: PickerProps & { only?: InputOf<typeof fobApi.list> }): ReactNode {
  return (
    <RecordPicker
      label="Fob"
      api={fobApi}
      idKey="fobId"
      describe={(fob) => ({
        label: fob.personName ? `${fob.name} (${fob.personName})` : fob.name,
        detail: fob.homeName,
      })}
      {...props}
    />
  )
}
