import { Button, Checkbox, List, Modal, Select, Stack, Text } from '@mantine/core'
import { type ReactNode, useState } from 'react'
import { MAX_PAGE_SIZE } from '#contracts/core/lists.ts'
import { firmwareApi, type Staging } from '#contracts/firmware.ts'
import { DEVICE_TYPE_LABELS, type DeviceType } from '#domain/hardware/device-types.ts'
import { CHANNEL_LABELS } from '#domain/hardware/firmware.ts'
import { notifySuccess } from '#kit/actions/notify.ts'
import { refreshAll, useApi } from '#kit/api/queries.ts'
import { ButtonRow, FormButtons } from '#kit/form/buttons.tsx'
import { Form } from '#kit/form/form.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import { formatSize } from '#kit/page/file-facts.tsx'
import { countOf } from '#kit/page/format.ts'
import type { Selected } from '#kit/table/selection.ts'

const LATEST = 'latest'
const SKIPPED_SHOWN = 20

export interface Chosen extends Selected {
  /** Where all are known to be of one type. */
  deviceType?: DeviceType
}

export function StageDialog({ chosen, close }: { chosen: Chosen; close(this: void): void }): ReactNode {
  const { ids: deviceIds, deviceType } = chosen
  const images = useApi(firmwareApi.images, { deviceType, sort: '-deviceType', per_page: MAX_PAGE_SIZE })
  const [staging, setStaging] = useState<Staging>()
  const form = useApiForm(firmwareApi.stage, {
    initialValues: { firmwareImageId: LATEST, install: false },
    toInput: ({ firmwareImageId, install }) => ({
      deviceIds,
      install,
      ...(firmwareImageId !== LATEST && { firmwareImageId }),
    }),
  })

  async function onSaved(outcome: Staging): Promise<void> {
    chosen.clear()
    await refreshAll()
    if (outcome.skipped.length > 0) return setStaging(outcome)
    notifySuccess(`Firmware is on its way to ${countOf(outcome.stagedCount, 'device')}`)
    close()
  }

  const choices = (images.data?.datums ?? []).map((image) => ({
    value: image.firmwareImageId,
    label: `${DEVICE_TYPE_LABELS[image.deviceType]} ${image.firmwareVersion} (${CHANNEL_LABELS[image.channel]}, ${formatSize(image.byteCount)})`,
  }))
  const buttons = (
    <FormButtons
      submitLabel={form.values.install ? 'Stage and install' : 'Stage'}
      isPending={form.submission.isPending}
      onCancel={close}
    />
  )
  return (
    <Modal
      opened
      centered
      title={`Stage firmware for ${countOf(deviceIds.length, 'device')}`}
      onClose={close}
    >
      {staging ? (
        <Skipped staging={staging} close={close} />
      ) : (
        <Form submission={form.submission} onSaved={onSaved} buttons={buttons}>
          <Select
            label="Image"
            description="Each site downloads it once, which may use its SIM's data."
            data={[{ value: LATEST, label: 'The latest for each type of device' }, ...choices]}
            allowDeselect={false}
            {...form.getInputProps('firmwareImageId')}
          />
          <Checkbox
            label="Install as soon as it has arrived"
            description="Otherwise it waits on the site until you choose Install."
            {...form.getInputProps('install', { type: 'checkbox' })}
          />
        </Form>
      )}
    </Modal>
  )
}

function Skipped({
  staging: { stagedCount, skipped },
  close,
}: {
  staging: Staging
  close(this: void): void
}): ReactNode {
  return (
    <Stack>
      <Text size="sm" role="status">
        {stagedCount > 0 && `Firmware is on its way to ${countOf(stagedCount, 'device')}. `}
        {countOf(skipped.length, 'device was', 'devices were')} left out:
      </Text>
      <List size="sm" spacing={4}>
        {skipped.slice(0, SKIPPED_SHOWN).map(({ deviceId, deviceName, why }) => (
          <List.Item key={deviceId}>
            <b>{deviceName}.</b> {why}
          </List.Item>
        ))}
        {skipped.length > SKIPPED_SHOWN && <List.Item>And {skipped.length - SKIPPED_SHOWN} more</List.Item>}
      </List>
      <ButtonRow>
        <Button onClick={close}>Close</Button>
      </ButtonRow>
    </Stack>
  )
}
