import { NumberInput, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { areaApi } from '#contracts/areas.ts'
import { controllerApi, type Door } from '#contracts/hardware.ts'
import { AreaPicker } from '#features/areas/public/area-picker.tsx'
import { ControllerPicker } from '#features/controllers/public/controller-picker.tsx'
import { DoorDescriptionFields } from '#features/look-ups/public/door-description.tsx'
import { NodePicker } from '#features/nodes/public/node-picker.tsx'
import { useController } from '#features/wiring/public/use-controller.ts'
import { useApi } from '#kit/api/queries.ts'
import { FieldHeading, FieldRow } from '#kit/form/form.tsx'
import { NameInput } from '#kit/form/name-input.tsx'
import type { Fields } from '#kit/form/use-api-form.ts'
import { TextLink } from '#kit/page/links.tsx'
import { type Values, valuesOf } from './door-values.ts'
import { EntryFields } from './entry-fields.tsx'

export function DoorFields({ form, door }: { form: Fields<Values>; door?: Door }): ReactNode {
  const { areaId, controllerId } = form.values
  const area = useApi(areaApi.get, areaId ? { areaId } : undefined).data
  const hasNoController =
    useApi(controllerApi.list, { areaId: area?.siteId, per_page: 1 }).data?.totalCount === 0
  const seconds = { allowNegative: false, suffix: ' s' }

  return (
    <>
      <FieldRow>
        <NameInput {...form.getInputProps('name')} />
        <AreaPicker
          withAsterisk
          description="The area that it leads into."
          only={{ canHaveDoors: true, withinAreaId: door?.siteId }}
          {...form.getInputProps('areaId')}
        />
        <ControllerPicker
          withAsterisk
          only={{ areaId: area?.siteId }}
          description={
            door && controllerId !== door.controllerId && 'Its wiring will move to free terminals there.'
          }
          {...form.getInputProps('controllerId')}
          onChange={(id) => form.setValues({ controllerId: id ?? '', ...seatOn(id, door) })}
        />
        <LockControllerField form={form} />
        <NumberInput
          label="Number"
          placeholder="The first free one"
          description="Its place on the controller."
          {...form.getInputProps('number')}
        />
      </FieldRow>
      {hasNoController && (
        <Text size="sm">
          A door needs a controller at its site, and there is none yet.{' '}
          <TextLink to="/management/controller/create" search={{ areaId }} underline="always">
            Add a controller first
          </TextLink>
        </Text>
      )}
      <EntryFields form={form} doorId={door?.doorId} areaName={area?.name} />
      <FieldHeading>Timing</FieldHeading>
      <FieldRow columns={3}>
        <NumberInput label="Unlock duration" {...seconds} {...form.getInputProps('unlockSeconds')} />
        <NumberInput
          label="Open warning"
          description="How long it may stand open."
          {...seconds}
          {...form.getInputProps('openWarningSeconds')}
        />
        <NumberInput
          label="Extra time"
          description="Added to both, for fobs that have it."
          {...seconds}
          {...form.getInputProps('extraSeconds')}
        />
      </FieldRow>
      <DoorDescriptionFields form={form} />
    </>
  )
}

/** A door's number and lock controller mean nothing on another controller. */
function seatOn(controllerId: string | null, door?: Door): Pick<Values, 'number' | 'lockControllerId'> {
  const { number, lockControllerId } = valuesOf(controllerId === door?.controllerId ? door : undefined)
  return { number, lockControllerId }
}

function LockControllerField({ form }: { form: Fields<Values> }): ReactNode {
  const { controllerId } = form.values
  const controller = useController(controllerId)
  const isNeeded = controller?.model === 'system-controller'
  return (
    <NodePicker
      label="Lock controller"
      description="It drives the lock. They are added on the controller's page."
      placeholder={isNeeded ? 'Search' : 'None: the controller drives the lock'}
      withAsterisk={isNeeded}
      controllerId={controllerId}
      only={{ type: 'lock-controller' }}
      {...form.getInputProps('lockControllerId')}
    />
  )
}
