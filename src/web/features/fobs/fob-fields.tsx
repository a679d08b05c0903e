import { Checkbox, Textarea, TextInput } from '@mantine/core'
import type { ReactNode } from 'react'
import { type Fob, type FobKind, fobApi } from '#contracts/fobs.ts'
import { OwningSitePicker } from '#features/areas/public/area-picker.tsx'
import { FobDescriptionFields, fobDescriptionOf } from '#features/look-ups/public/fob-description.tsx'
import { ValidityFields } from '#features/people/public/validity.tsx'
import { TimeProfilePicker } from '#features/time-profiles/public/time-profile-picker.tsx'
import { useCan } from '#kit/api/session.ts'
import { FieldHeading, FieldRow } from '#kit/form/form.tsx'
import { UniqueInput } from '#kit/form/unique-input.tsx'
import type { Fields } from '#kit/form/use-api-form.ts'
import { textValues } from '#kit/form/values.ts'
import { KeycodeInput } from './public/keycode-input.tsx'

export function valuesOf(fob?: Fob) {
  return {
    ...textValues(['keycode', 'reference', 'udn', 'numberPlate', 'validFrom', 'validTo', 'notes'], fob),
    kind: fob?.kind ?? ('fob' as FobKind),
    pin: '',
    removePin: false,
    extraTime: fob?.extraTime ?? false,
    personId: fob?.personId ?? null,
    timeProfileId: fob?.timeProfileId ?? null,
    siteId: fob?.siteId ?? null,
    /** Where a new one is activated. */
    areaId: null as string | null,
    ...fobDescriptionOf(fob),
    version: fob?.version,
  }
}
type FobValues = ReturnType<typeof valuesOf>

/** Only what the kind has is sent, whatever was typed while another kind was chosen. */
export function fieldsOf({
  kind,
  keycode,
  udn,
  numberPlate,
  pin,
  removePin,
  areaId: _areaId,
  version: _version,
  ...shared
}: FobValues) {
  if (kind === 'pin') return shared
  if (kind === 'plate') return { ...shared, numberPlate }
  const withPin = { ...shared, pin: removePin ? null : pin || undefined }
  return kind === 'phone' ? withPin : { ...withPin, keycode, udn, numberPlate }
}

export function checkIdentifier(values: FobValues): Record<string, string | false> {
  const isMissing = (kind: FobKind, value: string): boolean => values.kind === kind && value.trim() === ''
  return {
    keycode: isMissing('fob', values.keycode) && 'Keycode is required',
    numberPlate: isMissing('plate', values.numberPlate) && 'Number plate is required',
    reference:
      (isMissing('pin', values.reference) || isMissing('phone', values.reference)) && 'Reference is required',
  }
}

interface FobFieldsProps {
  form: Fields<FobValues>
  fob?: Fob
  /** Shown after what identifies it. */
  children?: ReactNode
}

export function FobFields({ form, fob, children }: FobFieldsProps): ReactNode {
  const can = useCan()
  const { kind, keycode, reference, numberPlate, removePin } = form.values
  const fobId = fob?.fobId
  const takesPin = kind === 'fob' || kind === 'phone'
  const plateField = (
    <UniqueInput
      form={form}
      name="numberPlate"
      label="Number plate"
      withAsterisk={kind === 'plate'}
      endpoint={fobApi.validateNumberPlate}
      input={{ numberPlate, fobId }}
    />
  )
  return (
    <>
      <FieldRow>
        {kind === 'fob' && (
          <UniqueInput
            form={form}
            name="keycode"
            control={KeycodeInput}
            label="Keycode"
            description="What the reader sees: 8 hex digits."
            withAsterisk
            data-autofocus
            endpoint={fobApi.validateKeycode}
            input={{ keycode, fobId }}
          />
        )}
        {kind === 'plate' && plateField}
        <UniqueInput
          form={form}
          name="reference"
          label="Reference"
          description={
            kind === 'pin'
              ? 'Says whose PIN it is. The PIN itself is generated.'
              : 'The label that people read. It opens nothing.'
          }
          withAsterisk={kind === 'pin' || kind === 'phone'}
          endpoint={fobApi.validateReference}
          input={{ reference, fobId }}
        />
      </FieldRow>
      {children}
      <FieldHeading>When it works</FieldHeading>
      <ValidityFields form={form} />
      {can('TIMEPROFILE_READ') && (
        <TimeProfilePicker
          description="Narrows every activation to these hours."
          placeholder="All hours"
          {...form.getInputProps('timeProfileId')}
        />
      )}
      <Checkbox
        label="Extra time"
        description="Doors stay unlocked for longer, for someone who needs it."
        {...form.getInputProps('extraTime', { type: 'checkbox' })}
      />
      <FieldHeading>More details</FieldHeading>
      {takesPin && (
        <FieldRow columns={kind === 'fob' ? 3 : 2}>
          <TextInput
            label="PIN"
            description={
              fob?.hasPin ? 'Leave blank to keep the present one.' : 'For doors that ask: 4 to 8 digits.'
            }
            inputMode="numeric"
            autoComplete="off"
            disabled={removePin}
            {...form.getInputProps('pin')}
          />
          {kind === 'fob' && plateField}
          {kind === 'fob' && (
            <TextInput label="UDN" description="The maker's serial number." {...form.getInputProps('udn')} />
          )}
        </FieldRow>
      )}
      {takesPin && fob?.hasPin && (
        <Checkbox label="Remove the PIN" {...form.getInputProps('removePin', { type: 'checkbox' })} />
      )}
      <Textarea label="Notes" autosize minRows={2} {...form.getInputProps('notes')} />
      <OwningSitePicker {...form.getInputProps('siteId')} />
      <FobDescriptionFields form={form} />
    </>
  )
}
