import type { ReactNode } from 'react'
import { type CommDevice, commDeviceApi } from '#contracts/comm-devices.ts'
import { AreaPicker } from '#features/areas/public/area-picker.tsx'
import { NoSiteYet } from '#features/areas/public/no-site-yet.tsx'
import { useLoaded } from '#kit/api/queries.ts'
import { DeleteForm } from '#kit/form/delete-form.tsx'
import { NameInput } from '#kit/form/name-input.tsx'
import { RouteForm } from '#kit/form/route-form.tsx'
import { type Fields, useApiForm } from '#kit/form/use-api-form.ts'
import { textValues } from '#kit/form/values.ts'
import { HardwareFields, hardwareValuesOf } from './hardware-fields.tsx'
import { commDeviceCrumbs, toCommDevice } from './public/comm-device-link.tsx'

function valuesOf(device?: CommDevice) {
  return { ...textValues(['name', 'areaId'], device), ...hardwareValuesOf(device) }
}

export function CreateCommDevice(given: { areaId?: string; udn?: string }): ReactNode {
  const form = useApiForm(commDeviceApi.create, {
    initialValues: { ...valuesOf(), ...given },
    toInput: ({ version: _version, ...values }) => values,
  })
  return (
    <RouteForm
      form={form}
      title="Add a comm device"
      crumbs={commDeviceCrumbs()}
      submitLabel="Add comm device"
      success="Comm device added"
      next={({ commDeviceId }) => toCommDevice(commDeviceId)}
    >
      <CommDeviceFields form={form} />
    </RouteForm>
  )
}

export function EditCommDevice({ commDeviceId }: { commDeviceId: string }): ReactNode {
  const device = useLoaded(commDeviceApi.get, { commDeviceId })
  const form = useApiForm(commDeviceApi.update, {
    initialValues: valuesOf(device),
    toInput: (values) => ({ ...values, commDeviceId }),
  })
  return (
    <RouteForm
      form={form}
      title={`Edit ${device.name}`}
      crumbs={commDeviceCrumbs(device)}
      success="Comm device saved"
    >
      <CommDeviceFields form={form} device={device} />
    </RouteForm>
  )
}

export function DeleteCommDevice({ commDeviceId }: { commDeviceId: string }): ReactNode {
  const device = useLoaded(commDeviceApi.get, { commDeviceId })
  return (
    <DeleteForm
      api={commDeviceApi}
      input={{ commDeviceId }}
      name={device.name}
      crumbs={commDeviceCrumbs(device)}
    >
      Its agent will be disconnected. Its certificates and inspections are kept.
      {device.udn && ` ${device.udn} will go back into stock.`}
      {device.simId && ' Its SIM will be spare.'}
    </DeleteForm>
  )
}

function CommDeviceFields({
  form,
  device,
}: {
  form: Fields<ReturnType<typeof valuesOf>>
  device?: CommDevice
}): ReactNode {
  return (
    <>
      <NameInput {...form.getInputProps('name')} />
      <AreaPicker
        withAsterisk
        description="Where it is fitted. This also places it on the map."
        only={{ withinAreaId: device?.siteId }}
        {...form.getInputProps('areaId')}
      />
      <NoSiteYet />
      <HardwareFields form={form} device={device} />
    </>
  )
}
