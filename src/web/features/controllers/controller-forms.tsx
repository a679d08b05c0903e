import { Alert, Checkbox, Radio, Stack } from '@mantine/core'
import { type ReactNode, useState } from 'react'
import { ExclamationTriangleFill } from 'react-bootstrap-icons'
import { areaApi } from '#contracts/areas.ts'
import { commDeviceApi } from '#contracts/comm-devices.ts'
import { type Controller, controllerApi } from '#contracts/hardware.ts'
import { CAPACITIES, modelOf } from '#domain/hardware/capacities.ts'
import { CONTROLLER_TYPES, DEVICE_TYPES } from '#domain/hardware/device-types.ts'
import { DRIVER_NAMES, DRIVERS, type DriverName } from '#domain/hardware/drivers.ts'
import { AreaPicker } from '#features/areas/public/area-picker.tsx'
import { NoSiteYet } from '#features/areas/public/no-site-yet.tsx'
import { UdnInput } from '#features/stockroom/public/udn-input.tsx'
import { useApi, useLoaded } from '#kit/api/queries.ts'
import { useCan } from '#kit/api/session.ts'
import { DeleteForm } from '#kit/form/delete-form.tsx'
import { NameInput } from '#kit/form/name-input.tsx'
import { RecordPicker } from '#kit/form/record-picker.tsx'
import { RouteForm } from '#kit/form/route-form.tsx'
import { type Fields, useApiForm } from '#kit/form/use-api-form.ts'
import { textValues } from '#kit/form/values.ts'
import { countOf } from '#kit/page/format.ts'
import { ConnectionFields, connectionInputOf, connectionValuesOf } from './connection-fields.tsx'
import { controllerCrumbs } from './controller-actions.ts'
import { toController } from './public/controller-link.tsx'

const DRIVER_DESCRIPTIONS: Record<DriverName, string> = {
  virtual: 'No hardware: you present fobs to its doors from their pages.',
  uhppote:
    'A network board for 1, 2 or 4 doors with Wiegand readers. It is loaded with cards, and decides by itself.',
  osdp: "Readers on an encrypted RS-485 bus. The site's agent decides, so every rule works.",
}

type Values = ReturnType<typeof valuesOf>

function valuesOf(controller?: Controller) {
  return {
    ...textValues(['name', 'areaId', 'udn'], controller),
    ...connectionValuesOf(controller),
  }
}

function changesOf(values: Values) {
  const { name, areaId, commDeviceId } = values
  return { name, areaId, commDeviceId, ...connectionInputOf(values) }
}

function describeModel(udn: string): string {
  const model = modelOf(udn.trim())
  if (!model) return "Only the provider's hardware has one. It gives the model."
  return `A ${DEVICE_TYPES[model].label}, which takes ${countOf(CAPACITIES[model].doors, 'door')}.`
}

export function CreateController(given: { areaId?: string; commDeviceId?: string }): ReactNode {
  const form = useApiForm(controllerApi.create, {
    initialValues: { ...valuesOf(), ...given },
    toInput: (values) => ({
      ...changesOf(values),
      driver: values.driver,
      udn: values.driver === 'virtual' ? values.udn : null,
    }),
  })
  return (
    <RouteForm
      form={form}
      title="Add a controller"
      crumbs={controllerCrumbs()}
      submitLabel="Add controller"
      success="Controller added"
      next={({ controllerId }) => toController(controllerId)}
    >
      <ControllerFields form={form} />
      <Radio.Group label="Driver, which cannot be changed later" {...form.getInputProps('driver')}>
        <Stack gap="xs" mt="xs">
          {DRIVER_NAMES.map((name) => (
            <Radio
              key={name}
              value={name}
              label={DRIVERS[name].label}
              description={DRIVER_DESCRIPTIONS[name]}
            />
          ))}
        </Stack>
      </Radio.Group>
      <ConnectionFields form={form} />
      {form.values.driver === 'virtual' && (
        <UdnInput
          types={CONTROLLER_TYPES}
          description={describeModel(form.values.udn)}
          {...form.getInputProps('udn')}
        />
      )}
    </RouteForm>
  )
}

export function EditController({ controllerId }: { controllerId: string }): ReactNode {
  const controller = useLoaded(controllerApi.get, { controllerId })
  const form = useApiForm(controllerApi.update, {
    initialValues: { ...valuesOf(controller), version: controller.version },
    toInput: (values) => ({ ...changesOf(values), controllerId, version: values.version }),
  })
  return (
    <RouteForm
      form={form}
      title={`Edit ${controller.name}`}
      crumbs={controllerCrumbs(controller)}
      success="Controller saved"
    >
      <ControllerFields form={form} siteId={controller.siteId} />
      <ConnectionFields form={form} />
    </RouteForm>
  )
}

export function DeleteController({ controllerId }: { controllerId: string }): ReactNode {
  const controller = useLoaded(controllerApi.get, { controllerId })
  const [abandonBoard, setAbandonBoard] = useState(false)
  const askToAbandon = (error: Error): ReactNode => (
    <Alert color="red" icon={<ExclamationTriangleFill aria-hidden />}>
      {error.message}.
      <Checkbox
        mt="xs"
        label="Abandon it: I have reset the board, or it works no lock"
        checked={abandonBoard}
        onChange={({ currentTarget }) => setAbandonBoard(currentTarget.checked)}
      />
    </Alert>
  )
  return (
    <DeleteForm
      api={controllerApi}
      input={{ controllerId }}
      ask={(error) => (error.message.includes('abandon the board') ? askToAbandon(error) : undefined)}
      answer={{ abandonBoard }}
      name={controller.name}
      crumbs={controllerCrumbs(controller)}
    >
      It has no doors, and nothing is wired to it. Past events will keep its name.
      {controller.udn && ` ${controller.udn} will go back into stock.`}
    </DeleteForm>
  )
}

function ControllerFields({ form, siteId }: { form: Fields<Values>; siteId?: string }): ReactNode {
  const can = useCan()
  const { areaId } = form.values
  const area = useApi(areaApi.get, areaId ? { areaId } : undefined).data
  const atSite = area && { siteId: area.siteId }
  const devices = useApi(
    commDeviceApi.list,
    can('COMMDEVICE_READ') && atSite ? { ...atSite, per_page: 1 } : undefined,
  ).data

  return (
    <>
      <NameInput {...form.getInputProps('name')} />
      <AreaPicker
        withAsterisk
        description="Where it is fitted."
        only={{ withinAreaId: siteId }}
        {...form.getInputProps('areaId')}
      />
      <NoSiteYet />
      {Boolean(devices?.totalCount) && (
        <RecordPicker
          label="Comm device"
          description="The site's agent that serves it."
          placeholder={
            form.values.driver === 'virtual'
              ? 'None: the server hosts its agent'
              : 'None yet: enrol a new agent next'
          }
          api={commDeviceApi}
          idKey="commDeviceId"
          only={atSite}
          describe={(device) => ({ label: device.name, detail: device.areaName })}
          {...form.getInputProps('commDeviceId')}
        />
      )}
    </>
  )
}
