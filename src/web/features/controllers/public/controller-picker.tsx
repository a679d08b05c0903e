import type { ReactNode } from 'react'
import type { InputOf } from '#contracts/core/endpoint.ts'
import { controllerApi } from '#contracts/hardware.ts'
import { type PickerProps, RecordPicker } from '#kit/form/record-picker.tsx'

export function ControllerPicker(
  props: PickerProps & { only?: InputOf<typeof controllerApi.list> },
): ReactNode {
  return (
    <RecordPicker
      label="Controller"
      api={controllerApi}
      idKey="controllerId"
      describe={(controller) => ({ label: controller.name, detail: controller.areaName })}
      {...props}
    />
  )
}
