import { Button, Stack, Text } from '@mantine/core'
import { type ReactNode, useState } from 'react'
import { commDeviceApi } from '#contracts/comm-devices.ts'
import type { OutputOf } from '#contracts/core/endpoint.ts'
import { refreshAll, useLoaded } from '#kit/api/queries.ts'
import { useRequiredAccess } from '#kit/api/session.ts'
import { ButtonRow } from '#kit/form/buttons.tsx'
import { Form } from '#kit/form/form.tsx'
import { FormFrame } from '#kit/form/form-frame.tsx'
import { UnsavedGuard } from '#kit/form/unsaved-guard.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import { formatInstant } from '#kit/page/format.ts'
import { ButtonLink } from '#kit/page/links.tsx'
import { HardwareFields, hardwareValuesOf } from './hardware-fields.tsx'
import { commDeviceCrumbs, toCommDevice } from './public/comm-device-link.tsx'
import { EnrolCommand } from './public/enrolment.tsx'

export function ProductionSetup({ commDeviceId }: { commDeviceId: string }): ReactNode {
  useRequiredAccess(commDeviceApi.productionSetup.access)
  const device = useLoaded(commDeviceApi.get, { commDeviceId })
  const [done, setDone] = useState<OutputOf<typeof commDeviceApi.productionSetup>>()
  const form = useApiForm(commDeviceApi.productionSetup, {
    initialValues: hardwareValuesOf(device),
    toInput: (values) => ({ ...values, commDeviceId }),
  })
  const back = (
    <ButtonLink variant="default" {...toCommDevice(commDeviceId)}>
      {done ? 'Done' : 'Cancel'}
    </ButtonLink>
  )

  return (
    <FormFrame
      title="Production set-up"
      description="On the bench, before it goes to site: record what it is made of, then enrol it."
      crumbs={commDeviceCrumbs(device)}
    >
      <UnsavedGuard isDirty={form.submission.isDirty} />
      {done ? (
        <Stack>
          <Text size="sm" role="status">
            {done.udn} is set up. Its code lasts until{' '}
            {formatInstant(done.enrolment.expiresAt, done.timeZone)}.
          </Text>
          <EnrolCommand command={done.enrolment.command} />
          <ButtonRow>{back}</ButtonRow>
        </Stack>
      ) : (
        <Form
          submission={form.submission}
          onSaved={(output) => {
            setDone(output)
            return refreshAll()
          }}
          buttons={
            <ButtonRow>
              {back}
              <Button type="submit" loading={form.submission.isPending}>
                Save and get the code
              </Button>
            </ButtonRow>
          }
        >
          <HardwareFields form={form} device={device} isProviders />
        </Form>
      )}
    </FormFrame>
  )
}
