import type { ReactNode } from 'react'
import type { Door } from '#contracts/hardware.ts'
import { doorTypeApi, lockTypeApi } from '#contracts/look-ups.ts'
import { CustomFacts } from '#features/custom-fields/public/custom-facts.tsx'
import { CustomInputs, type CustomValuesForm } from '#features/custom-fields/public/custom-inputs.tsx'
import { FieldHeading, FieldRow } from '#kit/form/form.tsx'
import type { Fields } from '#kit/form/use-api-form.ts'
import { Fact } from '#kit/page/facts.tsx'
import { LookUpFilter, LookUpPicker } from './look-up-picker.tsx'
import { useLookUps } from './use-look-ups.ts'

export function doorDescriptionOf(door?: Door) {
  return {
    doorTypeId: door?.doorTypeId ?? null,
    lockTypeId: door?.lockTypeId ?? null,
    customValues: door?.customValues,
  }
}

type Form = CustomValuesForm & Pick<Fields<Record<string, unknown>>, 'getInputProps'>

export function DoorDescriptionFields({ form }: { form: Form }): ReactNode {
  return (
    <>
      <FieldHeading>What is fitted</FieldHeading>
      <FieldRow>
        <LookUpPicker api={doorTypeApi} label="Door type" {...form.getInputProps('doorTypeId')} />
        <LookUpPicker api={lockTypeApi} label="Lock type" {...form.getInputProps('lockTypeId')} />
      </FieldRow>
      <CustomInputs of="door" form={form} />
    </>
  )
}

export function DoorDescriptionFacts({ door }: { door: Door }): ReactNode {
  return (
    <>
      <Fact label="Door type">{useLookUps(doorTypeApi).get(door.doorTypeId)?.name}</Fact>
      <Fact label="Lock type">{useLookUps(lockTypeApi).get(door.lockTypeId)?.name}</Fact>
      <CustomFacts of="door" values={door.customValues} />
    </>
  )
}

export function DoorDescriptionFilters(): ReactNode {
  return (
    <>
      <LookUpFilter api={doorTypeApi} name="doorTypeId" label="Door type" />
      <LookUpFilter api={lockTypeApi} name="lockTypeId" label="Lock type" />
    </>
  )
}
