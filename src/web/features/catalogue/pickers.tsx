import type { ReactNode } from 'react'
import { partApi, partCategoryApi } from '#contracts/catalogue.ts'
import { clientApi } from '#contracts/clients.ts'
import { formatMoney } from '#domain/shop/money.ts'
import { type PickerProps, RecordPicker } from '#kit/form/record-picker.tsx'

export function CategoryPicker(props: PickerProps): ReactNode {
  return (
    <RecordPicker
      label="Category"
      api={partCategoryApi}
      idKey="partCategoryId"
      whenNone="None yet. Add them under Categories, in the catalogue"
      describe={({ name }) => ({ label: name })}
      {...props}
    />
  )
}

export function PartPicker(props: PickerProps): ReactNode {
  return (
    <RecordPicker
      label="Part"
      api={partApi}
      idKey="partNumberId"
      whenNone="None yet. Add them in the catalogue"
      describe={({ name, code, listPrice }) => ({
        label: name,
        detail: `${code}, ${formatMoney(listPrice)}`,
      })}
      {...props}
    />
  )
}

export function BuyerPicker(props: PickerProps): ReactNode {
  return (
    <RecordPicker
      label="Client"
      api={clientApi}
      idKey="clientId"
      describe={({ name }) => ({ label: name })}
      {...props}
    />
  )
}
