import type { ReactNode } from 'react'
import type { InputOf } from '#contracts/core/endpoint.ts'
import { personApi } from '#contracts/people.ts'
import { type PickerProps, RecordPicker } from '#kit/form/record-picker.tsx'
import { type ManyPickerProps, RecordsPicker } from '#kit/form/records-picker.tsx'

export function PersonPicker(props: PickerProps & { only?: InputOf<typeof personApi.list> }): ReactNode {
  return (
    <RecordPicker
      label="Person"
      api={personApi}
      idKey="personId"
      describe={(person) => ({
        label: person.name,
        detail: person.homeName ?? person.company ?? person.email,
      })}
      {...props}
    />
  )
}

export function PeoplePicker(props: ManyPickerProps & { only?: InputOf<typeof personApi.list> }): ReactNode {
  return (
    <RecordsPicker
      label="People"
      endpoint={personApi.list}
      describe={({ personId, name, homeName }) => ({
        value: personId,
        label: homeName ? `${name} (${homeName})` : name,
      })}
      {...props}
    />
  )
}
