import { Autocomplete } from '@mantine/core'
import type { ReactNode } from 'react'
import type { Fob } from '#contracts/fobs.ts'
import { fobColourApi, fobStylesApi, fobTypeApi } from '#contracts/look-ups.ts'
import { CustomFacts } from '#features/custom-fields/public/custom-facts.tsx'
import { CustomInputs, type CustomValuesForm } from '#features/custom-fields/public/custom-inputs.tsx'
import { useApi } from '#kit/api/queries.ts'
import { FieldRow } from '#kit/form/form.tsx'
import type { Fields } from '#kit/form/use-api-form.ts'
import { Fact } from '#kit/page/facts.tsx'
import { ChoiceFilter } from '#kit/table/filters.tsx'
import { LookUpFilter, LookUpPicker, WithSwatch } from './look-up-picker.tsx'
import { useLookUps } from './use-look-ups.ts'

export function fobDescriptionOf(fob?: Fob) {
  return {
    fobTypeId: fob?.fobTypeId ?? null,
    fobColourId: fob?.fobColourId ?? null,
    style: fob?.style ?? '',
    customValues: fob?.customValues,
  }
}

type Form = CustomValuesForm & Pick<Fields<Record<string, unknown>>, 'getInputProps'>

export function FobDescriptionFields({ form }: { form: Form }): ReactNode {
  const styles = useApi(fobStylesApi, {}).data
  return (
    <>
      <FieldRow columns={3}>
        <LookUpPicker api={fobTypeApi} label="Type" {...form.getInputProps('fobTypeId')} />
        <LookUpPicker api={fobColourApi} label="Colour" {...form.getInputProps('fobColourId')} />
        <Autocomplete
          label="Style"
          placeholder="Such as Teardrop"
          data={styles}
          {...form.getInputProps('style')}
        />
      </FieldRow>
      <CustomInputs of="fob" form={form} />
    </>
  )
}

export function FobDescriptionFacts({ fob }: { fob: Fob }): ReactNode {
  const colour = useLookUps(fobColourApi).get(fob.fobColourId)
  return (
    <>
      <Fact label="Type">{useLookUps(fobTypeApi).get(fob.fobTypeId)?.name}</Fact>
      <Fact label="Colour">{colour && <WithSwatch lookUp={colour}>{colour.name}</WithSwatch>}</Fact>
      <Fact label="Style">{fob.style}</Fact>
      <CustomFacts of="fob" values={fob.customValues} />
    </>
  )
}

export function FobDescriptionFilters(): ReactNode {
  const styles = useApi(fobStylesApi, {}).data ?? []
  return (
    <>
      <LookUpFilter api={fobTypeApi} name="fobTypeId" label="Type" />
      <LookUpFilter api={fobColourApi} name="fobColourId" label="Colour" />
      {styles.length > 0 && (
        <ChoiceFilter
          name="style"
          label="Style"
          options={Object.fromEntries(styles.map((style) => [style, style]))}
        />
      )}
    </>
  )
}
