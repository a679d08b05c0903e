import { Checkbox, NumberInput, Select, Textarea, TextInput } from '@mantine/core'
import type { ReactNode } from 'react'
import { INVALID_LIST_PRICE, type Part, partApi } from '#contracts/catalogue.ts'
import { DEVICE_TYPES, type DeviceType } from '#domain/hardware/device-types.ts'
import { poundsOf, readPounds, readVatRate, STANDARD_VAT_RATE } from '#domain/shop/money.ts'
import { PART_KIND_LABELS, type PartKind, UNIT_NOUNS } from '#domain/shop/parts.ts'
import { useLoaded } from '#kit/api/queries.ts'
import { DeleteForm } from '#kit/form/delete-form.tsx'
import { FieldRow } from '#kit/form/form.tsx'
import { NameInput } from '#kit/form/name-input.tsx'
import { RouteForm } from '#kit/form/route-form.tsx'
import { type Fields, useApiForm } from '#kit/form/use-api-form.ts'
import { type NumberValue, optionsOf, textValues } from '#kit/form/values.ts'
import { capitalise } from '#kit/page/format.ts'
import { partCrumbs, toPart } from './part-actions.ts'
import { CategoryPicker } from './pickers.tsx'

const KINDS = optionsOf(PART_KIND_LABELS)
const DEVICES = Object.entries(DEVICE_TYPES).map(([value, { label }]) => ({ value, label }))

function valuesOf(part?: Part) {
  return {
    ...textValues(['code', 'name', 'description'], part),
    partCategoryId: part?.partCategoryId ?? null,
    listPrice: part ? poundsOf(part.listPrice) : '',
    vatRate: String((part?.vatRate ?? STANDARD_VAT_RATE) / 100),
    isOnSale: part?.isOnSale ?? true,
  }
}
type Values = ReturnType<typeof valuesOf>

/** An amount that cannot be read is never sent, as `checkAmounts` stops the form. */
function fieldsOf({ listPrice, vatRate, ...rest }: Values) {
  return { ...rest, listPrice: readPounds(listPrice) ?? 0, vatRate: readVatRate(vatRate) ?? 0 }
}

function checkAmounts({ listPrice, vatRate }: Values): Record<string, string | false> {
  return {
    listPrice: readPounds(listPrice) === undefined && INVALID_LIST_PRICE,
    vatRate: readVatRate(vatRate) === undefined && 'VAT rate must be from 0 to 100',
  }
}

export function CreatePart(): ReactNode {
  const fixed: { kind: PartKind; deviceType: DeviceType | null; units: NumberValue } = {
    kind: 'hardware',
    deviceType: null,
    units: 1,
  }
  const form = useApiForm(partApi.create, {
    initialValues: { ...valuesOf(), ...fixed },
    toInput: ({ kind, deviceType, units, ...values }) => ({
      ...fieldsOf(values),
      kind,
      deviceType: kind === 'hardware' ? deviceType : null,
      units: UNIT_NOUNS[kind] ? Number(units) : 1,
    }),
    validate: (values) => ({
      ...checkAmounts(values),
      deviceType: values.kind === 'hardware' && !values.deviceType && 'Type of device is required',
    }),
  })
  const { kind } = form.values
  const noun = UNIT_NOUNS[kind]
  const forGood = { withAsterisk: true, description: 'This cannot be changed later.' }
  return (
    <RouteForm
      form={form}
      title="Add a part"
      crumbs={partCrumbs()}
      submitLabel="Add part"
      success="Part added"
      next={({ partNumberId }) => toPart(partNumberId)}
    >
      <PartFields form={form}>
        <FieldRow>
          <Select
            label="Kind"
            data={KINDS}
            allowDeselect={false}
            {...forGood}
            {...form.getInputProps('kind')}
          />
          {kind === 'hardware' && (
            <Select
              label="Type of device"
              data={DEVICES}
              {...forGood}
              {...form.getInputProps('deviceType')}
            />
          )}
          {noun && (
            <NumberInput
              label={`${capitalise(noun)}s in one`}
              min={1}
              {...forGood}
              {...form.getInputProps('units')}
            />
          )}
        </FieldRow>
      </PartFields>
    </RouteForm>
  )
}

export function EditPart({ partNumberId }: { partNumberId: string }): ReactNode {
  const part = useLoaded(partApi.get, { partNumberId })
  const form = useApiForm(partApi.update, {
    initialValues: { ...valuesOf(part), version: part.version },
    toInput: ({ version, ...values }) => ({ ...fieldsOf(values), partNumberId, version }),
    validate: checkAmounts,
  })
  return (
    <RouteForm form={form} title={`Edit ${part.name}`} crumbs={partCrumbs(part)} success="Part saved">
      <PartFields form={form} />
    </RouteForm>
  )
}

export function DeletePart({ partNumberId }: { partNumberId: string }): ReactNode {
  const part = useLoaded(partApi.get, { partNumberId })
  return (
    <DeleteForm
      api={partApi}
      input={{ partNumberId }}
      name={part.name}
      crumbs={partCrumbs(part)}
      instead="Orders keep their parts for good, so withdraw it instead. It is on:"
    >
      Its picture and clients' prices for it will go too, and carts that hold it will say that it is no longer
      sold.
    </DeleteForm>
  )
}

function PartFields<Own extends Values>({
  form,
  children,
}: {
  form: Fields<Own>
  children?: ReactNode
}): ReactNode {
  return (
    <>
      <FieldRow>
        <NameInput {...form.getInputProps('name')} />
        <TextInput label="Code" withAsterisk autoComplete="off" {...form.getInputProps('code')} />
      </FieldRow>
      {children}
      <FieldRow>
        <TextInput
          label="List price"
          description="In pounds, before VAT."
          withAsterisk
          leftSection="£"
          inputMode="decimal"
          {...form.getInputProps('listPrice')}
        />
        <TextInput
          label="VAT rate"
          description="The standard rate is 20%."
          withAsterisk
          rightSection="%"
          inputMode="decimal"
          {...form.getInputProps('vatRate')}
        />
      </FieldRow>
      <CategoryPicker placeholder="None" {...form.getInputProps('partCategoryId')} />
      <Textarea label="Description" autosize minRows={3} {...form.getInputProps('description')} />
      <Checkbox
        label="On sale"
        description="Otherwise it is withdrawn: the shop and new quotes leave it out."
        {...form.getInputProps('isOnSale', { type: 'checkbox' })}
      />
    </>
  )
}
