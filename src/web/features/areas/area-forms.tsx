import { Checkbox, NumberInput, Select, Textarea, TextInput } from '@mantine/core'
import { type ReactNode, useEffect, useEffectEvent } from 'react'
import { type Area, areaApi, areaTypeApi } from '#contracts/areas.ts'
import { DEFAULT_TIME_ZONE } from '#domain/time/time-zones.ts'
import { confirmingAccess } from '#features/access/public/confirm-access.tsx'
import { CustomInputs } from '#features/custom-fields/public/custom-inputs.tsx'
import { useApi, useLoaded } from '#kit/api/queries.ts'
import { DeleteForm } from '#kit/form/delete-form.tsx'
import { FieldHeading, FieldRow } from '#kit/form/form.tsx'
import { RouteForm } from '#kit/form/route-form.tsx'
import { UniqueInput } from '#kit/form/unique-input.tsx'
import { type Fields, useApiForm } from '#kit/form/use-api-form.ts'
import { type NumberValue, textValues, toNumber } from '#kit/form/values.ts'
import { areaCrumbs } from './public/area-crumbs.ts'
import { toArea } from './public/area-link.tsx'
import { AreaPicker } from './public/area-picker.tsx'

function valuesOf(area?: Area) {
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

function fieldsOf({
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

export function CreateArea({ parentAreaId = null }: { parentAreaId?: string | null | undefined }): ReactNode {
  const form = useApiForm(areaApi.create, {
    initialValues: { ...valuesOf(), parentAreaId },
    toInput: (values) => ({ ...fieldsOf(values), parentAreaId: values.parentAreaId }),
  })
  const noun = form.values.parentAreaId ? 'area' : 'site'
  return (
    <RouteForm
      form={form}
      title={noun === 'area' ? 'Add an area' : 'Add a site'}
      crumbs={areaCrumbs()}
      submitLabel={`Add ${noun}`}
      success={`${form.values.name} added`}
      next={(area) => toArea(area.areaId)}
    >
      <AreaPicker
        label="Parent area"
        placeholder="None: this is a site"
        only={{ canHaveSubAreas: true }}
        {...form.getInputProps('parentAreaId')}
      />
      <AreaFields form={form} />
    </RouteForm>
  )
}

export function EditArea({ areaId }: { areaId: string }): ReactNode {
  const area = useLoaded(areaApi.get, { areaId })
  const form = useApiForm(areaApi.update, {
    initialValues: valuesOf(area),
    toInput: (values) => ({ ...fieldsOf(values), areaId, version: values.version }),
    confirm: confirmingAccess(areaApi.update),
  })
  return (
    <RouteForm
      form={form}
      title={`Edit ${area.name}`}
      crumbs={areaCrumbs(...area.ancestors, area)}
      success="Area saved"
    >
      <AreaFields form={form} areaId={areaId} />
    </RouteForm>
  )
}

export function DeleteArea({ areaId }: { areaId: string }): ReactNode {
  const area = useLoaded(areaApi.get, { areaId })
  return (
    <DeleteForm
      api={areaApi}
      input={{ areaId }}
      name={area.name}
      crumbs={areaCrumbs(...area.ancestors, area)}
    >
      Nothing uses {area.fullName}. Past events will keep its name.
    </DeleteForm>
  )
}

function AreaFields({ form, areaId }: { form: Fields<Values>; areaId?: string }): ReactNode {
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

/** Offers only the types that may stand under the chosen parent, and picks the one if there is only one. */
function AreaTypeField({ form }: { form: Fields<Values> }): ReactNode {
  const { parentAreaId, areaTypeId } = form.values
  const types = useLoaded(areaTypeApi.list, { per_page: 500 }).datums
  const parent = useApi(areaApi.get, parentAreaId ? { areaId: parentAreaId } : undefined).data
  const allowedIds = types.find((type) => type.areaTypeId === parent?.areaTypeId)?.subAreaTypeIds
  const offered = types.filter((type) =>
    parentAreaId ? allowedIds?.includes(type.areaTypeId) : type.canBePrimary,
  )

  const onlyTypeId = offered.length === 1 ? offered[0]?.areaTypeId : undefined
  const isSettled = offered.length === 0 || offered.some((type) => type.areaTypeId === areaTypeId)
  const wanted = isSettled ? areaTypeId : (onlyTypeId ?? '')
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
