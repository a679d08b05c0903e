import type { ReactNode } from 'react'
import type { InputOf } from '#contracts/core/endpoint.ts'
import { userApi } from '#contracts/users.ts'
import { type PickerProps, RecordPicker } from '#kit/form/record-picker.tsx'

export function UserPicker(props: PickerProps & { only?: InputOf<typeof userApi.list> }): ReactNode {
  return (
    <RecordPicker
      label="User"
      api={userApi}
      idKey="userId"
      describe={(user) => ({ label: user.displayName, detail: user.email ?? user.username })}
      {...props}
    />
  )
}
