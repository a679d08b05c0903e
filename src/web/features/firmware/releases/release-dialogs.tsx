import { Group, Radio, Select, Stack, Text, Textarea, TextInput } from '@mantine/core'
import { type ReactNode, useRef } from 'react'
import { UPLOAD_NOTES_LENGTH } from '#contracts/core/large-files.ts'
import { type FirmwareRelease, releaseApi } from '#contracts/firmware-releases.ts'
import { DEVICE_TYPE_LABELS, type DeviceType } from '#domain/hardware/device-types.ts'
import { CHANNEL_LABELS, CHANNELS, type Channel } from '#domain/hardware/firmware.ts'
import { HEADER_BYTES, nameOfRelease, readHeader } from '#domain/hardware/firmware-header.ts'
import { DialogForm, openDialog } from '#kit/form/dialog-form.tsx'
import { FieldRow } from '#kit/form/form.tsx'
import { ChecksumInput, LargeFileInput, UploadProgress, useUploadForm } from '#kit/form/upload-form.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import { optionsOf } from '#kit/form/values.ts'
import { countOf } from '#kit/page/format.ts'

export const AUDIENCES: Record<Channel, string> = {
  internal: "the provider's own devices",
  beta: 'the clients on beta',
  stable: 'every client',
}

interface Values {
  deviceType: DeviceType | null
  firmwareVersion: string
  channel: Channel
  notes: string
  sha256: string
  file: File | null
}

type Closable = { close(this: void): void }

function PublishForm({ deviceType, close }: Closable & { deviceType: DeviceType | null }): ReactNode {
  const blank: Values = {
    deviceType,
    firmwareVersion: '',
    channel: 'internal',
    notes: '',
    sha256: '',
    file: null,
  }
  const form = useUploadForm(releaseApi.upload, {
    initialValues: blank,
    toInput: ({ file: _file, ...values }) => ({ ...values, deviceType: values.deviceType as DeviceType }),
  })

  const filledIn = useRef<Partial<Values>>({})

  /** The header leaves what the user gave, so that the wrong file is refused and not just published elsewhere. */
  async function choose(file: File | null): Promise<void> {
    form.setFieldValue('file', file)
    const header = file && readHeader(await file.slice(0, HEADER_BYTES).text())
    if (!header) return
    for (const field of ['deviceType', 'firmwareVersion'] as const) {
      const value = form.getValues()[field]
      if (value && value !== filledIn.current[field]) continue
      filledIn.current = { ...filledIn.current, [field]: header[field] }
      form.setFieldValue(field, header[field])
    }
  }

  return (
    <DialogForm form={form} submitLabel="Publish" success="Firmware published" close={close}>
      <LargeFileInput
        description="Its first line names its type and version."
        {...form.getInputProps('file')}
        onChange={(file) => void choose(file)}
      />
      <FieldRow>
        <Select
          label="Device type"
          required
          readOnly={deviceType !== null}
          data={optionsOf(DEVICE_TYPE_LABELS)}
          {...form.getInputProps('deviceType')}
        />
        <TextInput label="Version" required autoComplete="off" {...form.getInputProps('firmwareVersion')} />
      </FieldRow>
      <Stack gap={4}>
        <Radio.Group label="Channel" {...form.getInputProps('channel')}>
          <Group mt={4}>
            {CHANNELS.map((channel) => (
              <Radio key={channel} value={channel} label={CHANNEL_LABELS[channel]} />
            ))}
          </Group>
        </Radio.Group>
        <Text size="xs" c="dimmed" role="status">
          It will be offered to {AUDIENCES[form.values.channel]}.
        </Text>
      </Stack>
      <Textarea
        label="What has changed"
        autosize
        minRows={2}
        maxLength={UPLOAD_NOTES_LENGTH}
        {...form.getInputProps('notes')}
      />
      <ChecksumInput {...form.getInputProps('sha256')} />
      <UploadProgress sent={form.sent} />
    </DialogForm>
  )
}

export function openPublishing(deviceType: DeviceType | null): void {
  openDialog('Publish firmware', (close) => <PublishForm deviceType={deviceType} close={close} />)
}

function WithdrawForm({ release, close }: Closable & { release: FirmwareRelease }): ReactNode {
  const { firmwareImageId, runningCount } = release
  const form = useApiForm(releaseApi.withdraw, {
    initialValues: { reason: '' },
    toInput: ({ reason }) => ({ firmwareImageId, reason }),
  })
  return (
    <DialogForm form={form} submitLabel="Withdraw" success="Firmware withdrawn" danger close={close}>
      <Text size="sm">
        It will never be offered again, and every update that has yet to install it is cancelled.{' '}
        {runningCount === 0
          ? 'No device runs it.'
          : `It stays on ${countOf(runningCount, 'device')} until an installer replaces it.`}
      </Text>
      <Textarea
        label="Reason"
        description="Installers see this beside each device that runs it."
        required
        autosize
        minRows={2}
        data-autofocus
        {...form.getInputProps('reason')}
      />
    </DialogForm>
  )
}

export function openWithdrawal(release: FirmwareRelease): void {
  openDialog(`Withdraw ${nameOfRelease(release)}?`, (close) => (
    <WithdrawForm release={release} close={close} />
  ))
}
