import { Checkbox, NumberInput, Select, Textarea, TextInput } from '@mantine/core'
import { type ReactNode, useEffect, useEffectEvent } from 'react'
import { type Area, areaApi, areaTypeApi } from '#contracts/areas.ts'
import { DEFAULT_TIME_ZONE } from '#domain/time/time-zones.ts'
import { CustomInputs } from '#features/custom-fields/public/custom-inputs.tsx'
import { useApi, useLoaded } from '#kit/api/queries.ts'
import { FieldHeading, FieldRow } from '#kit/form/form.tsx'
import { UniqueInput } from '#kit/form/unique-input.tsx'
import type { Fields } from '#kit/form/use-api-form.ts'
import { type NumberValue, textValues, toNumber } from '#kit/form/values.ts'
import { likeliestType } from './likeliest-type.ts'

export function valuesOf(area?: Area) {
  const numberOf = (value?: number | null): NumberValue => value ?? ''
  return {
    ...textValues(['name', 'areaTypeId', 'address', 'externalId'], area),
    parentAreaId: area?.parentAreaId ?? null,
    timeZone: area?.timeZone ?? DEFAULT_TIME_ZONE,
    position: numberOf(area?.position),
    latitude: numberOf(area?.latitude),
    longitude: numberOf(area?.longitude),
    rollCall: area?.rollCall ?? false,
    customValues: area?.customValues,
    version: area?.version,
  }
}

type Values = ReturnType<typeof valuesOf>

export function fieldsOf({
  parentAreaId,
  version: _version,
  timeZone,
  position,
  latitude,
  longitude,
  ...rest
}: Values) {
  const numbers = {
    position: toNumber(position),
    latitude: toNumber(latitude),
    longitude: toNumber(longitude),
  }
  return { ...rest, ...numbers, timeZone: parentAreaId ? undefined : timeZone }
}

export function AreaFields({ form, areaId }: { form: Fields<Values>; areaId?: string }): ReactNode {
  const { name, parentAreaId, timeZone } = form.values
  return (
    <>
      <FieldRow>
        <UniqueInput
          form={form}
          name="name"
          label="Name"
          withAsterisk
          data-autofocus
          endpoint={areaApi.validateName}
          input={{ name, areaId, parentAreaId: parentAreaId ?? undefined }}
        />
        <AreaTypeField form={form} />
      </FieldRow>
      {!parentAreaId && (
        <Select
          label="Time zone"
          description="Time profiles and end dates follow this clock, at every door of the site."
          searchable
          allowDeselect={false}
          data={[...new Set([timeZone, ...Intl.supportedValuesOf('timeZone')])]}
          limit={50}
          {...form.getInputProps('timeZone')}
        />
      )}
      <Textarea label="Address" autosize minRows={2} {...form.getInputProps('address')} />
      <FieldHeading>More details</FieldHeading>
      <FieldRow columns={3}>
        <NumberInput
          label="Position"
          description="Its place in the tree. Blank sorts by name."
          {...form.getInputProps('position')}
        />
        <NumberInput label="Latitude" {...form.getInputProps('latitude')} />
        <NumberInput label="Longitude" {...form.getInputProps('longitude')} />
      </FieldRow>
      <TextInput
        label="External ID"
        description="What another system, such as a housing system, knows it by."
        autoComplete="off"
        {...form.getInputProps('externalId')}
      />
      <Checkbox
        label="Mark for roll call"
        description="A roll call then lists those who live in it, and those who have read in at its doors."
        {...form.getInputProps('rollCall', { type: 'checkbox' })}
      />
      <CustomInputs of="area" form={form} />
    </>
  )
}

/** Offers only the types that may stand under the chosen parent, and starts on that of the areas already there. */
function AreaTypeField({ form }: { form: Fields<Values> }): ReactNode {
  const { parentAreaId, areaTypeId } = form.values
  const types = useLoaded(areaTypeApi.list, { per_page: 500 }).datums
  const parent = useApi(areaApi.get, parentAreaId ? { areaId: parentAreaId } : undefined).data
  const allowedIds = types.find((type) => type.areaTypeId === parent?.areaTypeId)?.subAreaTypeIds
  const offered = types.filter((type) =>
    parentAreaId ? allowedIds?.includes(type.areaTypeId) : type.canBePrimary,
  )

  const siblings = useApi(areaApi.list, parentAreaId ? { parentAreaId, per_page: 1 } : undefined)
  const siblingsType = offered.find((type) => type.areaTypeId === siblings.data?.datums[0]?.areaTypeId)
  // A site is divided into its largest parts first.
  const first = siblingsType ?? (parent?.parentAreaId ? likeliestType(offered) : offered[0])
  const isSettled = !first || siblings.isLoading || offered.some((type) => type.areaTypeId === areaTypeId)
  const wanted = isSettled ? areaTypeId : first.areaTypeId
  const choose = useEffectEvent((id: string) => {
    const wasUntouched = !form.isDirty()
    form.setFieldValue('areaTypeId', id)
    if (wasUntouched) form.resetDirty()
  })
  useEffect(() => {
    if (wanted !== areaTypeId) choose(wanted)
  }, [wanted, areaTypeId])

  const data = offered.map((type) => ({ value: type.areaTypeId, label: type.name }))
  return (
    <Select
      label="Area type"
      withAsterisk
      allowDeselect={false}
      data={data}
      {...form.getInputProps('areaTypeId')}
      value={areaTypeId || null}
    />
  )
}
