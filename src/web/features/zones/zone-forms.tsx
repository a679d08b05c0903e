import { Alert, Checkbox, NumberInput, Radio, Stack, TextInput } from '@mantine/core'
import type { ReactNode } from 'react'
import { ExclamationTriangleFill } from 'react-bootstrap-icons'
import { type Zone, zoneApi } from '#contracts/zones.ts'
import { ANTI_PASSBACK_MODES } from '#domain/access/rules.ts'
import { SitePicker } from '#features/areas/public/area-picker.tsx'
import { DoorsPicker } from '#features/doors/public/door-picker.tsx'
import { useLoaded } from '#kit/api/queries.ts'
import { DeleteForm } from '#kit/form/delete-form.tsx'
import { FieldRow } from '#kit/form/form.tsx'
import { NameInput } from '#kit/form/name-input.tsx'
import { idsOf } from '#kit/form/records-picker.tsx'
import { RouteForm } from '#kit/form/route-form.tsx'
import { type Fields, useApiForm } from '#kit/form/use-api-form.ts'
import { type NumberValue, textValues, toNumber } from '#kit/form/values.ts'
import { countOf } from '#kit/page/format.ts'
import { BoardWarning } from './board-warning.tsx'
import { toZone } from './public/zone-link.tsx'
import { zoneCrumbs } from './zone-actions.ts'
import { ANTI_PASSBACK } from './zone-words.ts'

function valuesOf(zone?: Zone) {
  const numbers: Record<'maxOccupancy', NumberValue> = { maxOccupancy: zone?.maxOccupancy ?? '' }
  return {
    ...textValues(['name', 'siteId', 'resetTime'], zone),
    ...numbers,
    antiPassback: zone?.antiPassback ?? 'off',
    timeAndAttendance: zone?.timeAndAttendance ?? false,
    doorIds:
      zone?.doors.map(({ doorId, name, areaName }) => ({ value: doorId, label: `${name} (${areaName})` })) ??
      [],
    version: zone?.version,
  }
}
type Values = ReturnType<typeof valuesOf>

function fieldsOf({ version: _version, siteId: _siteId, doorIds, maxOccupancy, ...rest }: Values) {
  return { ...rest, doorIds: idsOf(doorIds), maxOccupancy: toNumber(maxOccupancy) }
}

export function CreateZone(): ReactNode {
  const form = useApiForm(zoneApi.create, {
    initialValues: valuesOf(),
    toInput: (values) => ({ ...fieldsOf(values), siteId: values.siteId }),
  })
  return (
    <RouteForm
      form={form}
      title="Add a zone"
      crumbs={zoneCrumbs()}
      submitLabel="Add zone"
      success="Zone added"
      next={({ zoneId }) => toZone(zoneId)}
    >
      <ZoneFields form={form}>
        <SitePicker
          withAsterisk
          description="This cannot be changed later."
          {...form.getInputProps('siteId')}
        />
      </ZoneFields>
    </RouteForm>
  )
}

export function EditZone({ zoneId }: { zoneId: string }): ReactNode {
  const zone = useLoaded(zoneApi.get, { zoneId })
  const form = useApiForm(zoneApi.update, {
    initialValues: valuesOf(zone),
    toInput: (values) => ({ ...fieldsOf(values), zoneId, version: values.version }),
  })
  const limit = toNumber(form.values.maxOccupancy)
  return (
    <RouteForm form={form} title={`Edit ${zone.name}`} crumbs={zoneCrumbs(zone)} success="Zone saved">
      <ZoneFields form={form} />
      {limit !== null && limit <= zone.occupancy && (
        <Alert
          color="red"
          icon={<ExclamationTriangleFill aria-hidden />}
          title="With this maximum, nobody else will get in"
        >
          {countOf(zone.occupancy, 'person counts', 'people count')} as inside now. The doors will refuse
          every entry, a resident's too, until the count is under {limit}.
        </Alert>
      )}
    </RouteForm>
  )
}

export function DeleteZone({ zoneId }: { zoneId: string }): ReactNode {
  const zone = useLoaded(zoneApi.get, { zoneId })
  return (
    <DeleteForm api={zoneApi} input={{ zoneId }} name={zone.name} crumbs={zoneCrumbs(zone)}>
      Who is inside will be forgotten. Its doors and their events stay, with no limit and no anti-passback.
    </DeleteForm>
  )
}

function ZoneFields({ form, children }: { form: Fields<Values>; children?: ReactNode }): ReactNode {
  return (
    <>
      <NameInput {...form.getInputProps('name')} />
      {children}
      <DoorsPicker
        description="Every way in and out. Zone doors must be read in and out and not already be in another zone."
        only={{ areaId: form.values.siteId || undefined, readsOut: true }}
        {...form.getInputProps('doorIds')}
      />
      <Radio.Group label="Anti-passback" {...form.getInputProps('antiPassback')}>
        <Stack gap="xs" mt={6}>
          {ANTI_PASSBACK_MODES.map((mode) => (
            <Radio key={mode} value={mode} {...ANTI_PASSBACK[mode]} />
          ))}
        </Stack>
      </Radio.Group>
      <FieldRow>
        <NumberInput
          label="Maximum occupancy"
          description="When it is full, nobody else gets in."
          placeholder="No limit"
          allowNegative={false}
          {...form.getInputProps('maxOccupancy')}
        />
        <TextInput
          type="time"
          label="Reset time"
          description="Clears the count each day. Blank for never."
          {...form.getInputProps('resetTime')}
        />
      </FieldRow>
      {(form.values.antiPassback === 'hard' || form.values.maxOccupancy !== '') && (
        <BoardWarning siteId={form.values.siteId} doorIds={idsOf(form.values.doorIds)} />
      )}
      <Checkbox
        label="Time and attendance"
        description="Its reads in and out are paired into shifts, for payroll. It changes nothing at the doors."
        {...form.getInputProps('timeAndAttendance', { type: 'checkbox' })}
      />
    </>
  )
}
