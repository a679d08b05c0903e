import { Checkbox, NumberInput, PasswordInput, Select, Text, TextInput } from '@mantine/core'
import type { ReactNode } from 'react'
import { areaApi } from '#contracts/areas.ts'
import { type Camera, cameraApi } from '#contracts/cameras.ts'
import { commDeviceApi } from '#contracts/comm-devices.ts'
import { QUALITIES, USUAL_PORTS } from '#domain/cameras/streams.ts'
import { AreaPicker } from '#features/areas/public/area-picker.tsx'
import { NoSiteYet } from '#features/areas/public/no-site-yet.tsx'
import { DoorsPicker } from '#features/doors/public/door-picker.tsx'
import { useApi, useLoaded } from '#kit/api/queries.ts'
import { DeleteForm } from '#kit/form/delete-form.tsx'
import { FieldHeading, FieldRow } from '#kit/form/form.tsx'
import { NameInput } from '#kit/form/name-input.tsx'
import { RecordPicker } from '#kit/form/record-picker.tsx'
import { idsOf } from '#kit/form/records-picker.tsx'
import { RouteForm } from '#kit/form/route-form.tsx'
import { type Fields, useApiForm } from '#kit/form/use-api-form.ts'
import { type NumberValue, textValues, toNumber } from '#kit/form/values.ts'
import { cameraCrumbs } from './camera-actions.ts'
import { STREAM_WORDS } from './camera-status.tsx'
import { toCamera } from './public/camera-link.tsx'

const PROTOCOL_CHOICES = [
  { value: 'rtsp', label: 'RTSP' },
  { value: 'rtsps', label: 'RTSPS (over TLS)' },
]

function valuesOf(camera?: Camera) {
  const numbers: Record<'port', NumberValue> = { port: camera?.port ?? '' }
  return {
    ...textValues(
      ['name', 'areaId', 'commDeviceId', 'host', 'highPath', 'midPath', 'lowPath', 'username'],
      camera,
    ),
    ...numbers,
    protocol: camera?.protocol ?? 'rtsp',
    password: '',
    dropsPassword: false,
    doorIds:
      camera?.doors.map(({ doorId, name, areaName }) => ({
        value: doorId,
        label: `${name} (${areaName})`,
      })) ?? [],
    version: camera?.version,
  }
}
type Values = ReturnType<typeof valuesOf>

function fieldsOf({ version: _version, doorIds, port, password, dropsPassword, ...rest }: Values) {
  return {
    ...rest,
    doorIds: idsOf(doorIds),
    port: toNumber(port) ?? USUAL_PORTS[rest.protocol],
    password: dropsPassword ? null : password || undefined,
  }
}

export function CreateCamera(): ReactNode {
  const form = useApiForm(cameraApi.create, { initialValues: valuesOf(), toInput: fieldsOf })
  return (
    <RouteForm
      form={form}
      title="Add a camera"
      crumbs={cameraCrumbs()}
      submitLabel="Add camera"
      success="Camera added"
      next={({ cameraId }) => toCamera(cameraId)}
    >
      <CameraFields form={form} hasPassword={false} />
    </RouteForm>
  )
}

export function EditCamera({ cameraId }: { cameraId: string }): ReactNode {
  const camera = useLoaded(cameraApi.get, { cameraId })
  const form = useApiForm(cameraApi.update, {
    initialValues: valuesOf(camera),
    toInput: (values) => ({ ...fieldsOf(values), cameraId, version: values.version }),
  })
  return (
    <RouteForm form={form} title={`Edit ${camera.name}`} crumbs={cameraCrumbs(camera)} success="Camera saved">
      <CameraFields form={form} hasPassword={camera.hasPassword} />
    </RouteForm>
  )
}

export function DeleteCamera({ cameraId }: { cameraId: string }): ReactNode {
  const camera = useLoaded(cameraApi.get, { cameraId })
  return (
    <DeleteForm api={cameraApi} input={{ cameraId }} name={camera.name} crumbs={cameraCrumbs(camera)}>
      It will come off every site plan. The stills that it took stay with their events until they expire.
    </DeleteForm>
  )
}

function CameraFields({ form, hasPassword }: { form: Fields<Values>; hasPassword: boolean }): ReactNode {
  const { areaId, protocol, dropsPassword } = form.values
  const siteId = useApi(areaApi.get, areaId ? { areaId } : undefined).data?.siteId
  return (
    <>
      <NameInput {...form.getInputProps('name')} />
      <AreaPicker withAsterisk {...form.getInputProps('areaId')} />
      <NoSiteYet />
      <DoorsPicker
        description="Their reads and alarms get a still from this camera."
        only={{ siteId }}
        {...form.getInputProps('doorIds')}
      />
      <RecordPicker
        label="Comm device"
        description="Its agent fetches the pictures, so it must be on the camera's network."
        api={commDeviceApi}
        idKey="commDeviceId"
        only={{ siteId }}
        describe={(device) => ({ label: device.name, detail: device.areaName })}
        {...form.getInputProps('commDeviceId')}
      />
      <FieldHeading>Connection</FieldHeading>
      <FieldRow columns={3}>
        <Select
          label="Protocol"
          data={PROTOCOL_CHOICES}
          allowDeselect={false}
          {...form.getInputProps('protocol')}
        />
        <TextInput
          label="Host"
          withAsterisk
          placeholder="192.168.1.64"
          autoComplete="off"
          {...form.getInputProps('host')}
        />
        <NumberInput
          label="Port"
          placeholder={String(USUAL_PORTS[protocol])}
          allowNegative={false}
          {...form.getInputProps('port')}
        />
      </FieldRow>
      <FieldRow>
        <TextInput label="Username" autoComplete="off" {...form.getInputProps('username')} />
        <PasswordInput
          label="Password"
          placeholder={hasPassword && !dropsPassword ? 'Unchanged' : undefined}
          autoComplete="new-password"
          disabled={dropsPassword}
          {...form.getInputProps('password')}
        />
      </FieldRow>
      {hasPassword && (
        <Checkbox
          label="Forget the password"
          {...form.getInputProps('dropsPassword', { type: 'checkbox' })}
        />
      )}
      <FieldHeading>Streams</FieldHeading>
      <Text size="sm" c="dimmed">
        Give at least one path, such as /Streaming/Channels/101. One that is left blank borrows the nearest.
      </Text>
      {QUALITIES.toReversed().map((quality) => (
        <TextInput
          key={quality}
          label={STREAM_WORDS[quality].label}
          description={STREAM_WORDS[quality].use}
          autoComplete="off"
          {...form.getInputProps(`${quality}Path`)}
        />
      ))}
    </>
  )
}
