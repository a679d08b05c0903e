import { Alert, Button, Paper, Progress, Stack, Text } from '@mantine/core'
import { useMutation, useSuspenseQuery } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { ArrowCounterclockwise, WifiOff } from 'react-bootstrap-icons'
import { type CommDevice, commDeviceApi } from '#contracts/comm-devices.ts'
import { type Commissioning, commissioningApi } from '#contracts/commissioning.ts'
import { healthChanged } from '#contracts/devices.ts'
import { eventsStored } from '#contracts/events.ts'
import { isProved } from '#domain/hardware/commissioning.ts'
import { commDeviceCrumbs, toCommDevice } from '#features/comm-devices/public/comm-device-link.tsx'
import type { Action } from '#kit/actions/action.ts'
import { confirmThen } from '#kit/actions/confirm.tsx'
import { call } from '#kit/api/call.ts'
import { useLiveRefresh } from '#kit/api/live.ts'
import { queryFor, refresh, refreshAll, useLoaded } from '#kit/api/queries.ts'
import { useCan } from '#kit/api/session.ts'
import { ErrorAlert } from '#kit/page/error-alert.tsx'
import { countOf } from '#kit/page/format.ts'
import { TextLink } from '#kit/page/links.tsx'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { Warning } from '#kit/page/warning.tsx'
import { DoorCard } from './door-card.tsx'
import { SignOffBadge } from './public/sign-off-badge.tsx'
import { UncertifiedDoors } from './public/uncertified-doors.tsx'
import { CertificateSection, SignOffSection } from './sign-off-sections.tsx'

/** For a user who may not read events, and so hears no hint of them. */
const POLL_MS = 3000

function useCommissioning({ commDeviceId, siteId, signOffState }: CommDevice): Commissioning {
  const hearsEvents = useCan()('EVENT_READ')
  const { data, refetch } = useSuspenseQuery({
    ...queryFor(commissioningApi.get, { commDeviceId }),
    refetchInterval: !hearsEvents && signOffState === 'commissioning' && POLL_MS,
  })
  useLiveRefresh(eventsStored, refetch, (hint) => hint.siteId === siteId && data.state !== 'signed-off')
  useLiveRefresh(
    healthChanged,
    () => refresh(commDeviceApi.get),
    ({ agentId }) => agentId === commDeviceId,
  )
  return data
}

function againAction({ commDeviceId, can }: CommDevice, { state }: Commissioning): Action {
  return {
    label: 'Commission again',
    icon: ArrowCounterclockwise,
    prominence: 'button',
    allowed: can.edit && state === 'signed-off',
    run: () =>
      confirmThen({
        title: 'Commission this system again?',
        body: 'It will not be signed off until every door is proved afresh. Its present certificate is kept.',
        confirmLabel: 'Begin',
        doneLabel: 'Begun',
        run: () => call(commissioningApi.begin, { commDeviceId }),
      }),
  }
}

export function CommissionPage({ commDeviceId }: { commDeviceId: string }): ReactNode {
  const device = useLoaded(commDeviceApi.get, { commDeviceId })
  const progress = useCommissioning(device)
  const { state, doors, certificate } = progress
  const mayEdit = device.can.edit
  const isTesting = state === 'commissioning'
  const provedCount = doors.filter(isProved).length
  const isAllProved = doors.length > 0 && provedCount === doors.length

  return (
    <Page
      title={`Commission ${device.name}`}
      crumbs={commDeviceCrumbs(device)}
      status={<SignOffBadge state={state} />}
      description={device.areaName}
      actions={[againAction(device, progress)]}
      maxWidth={680}
    >
      {device.status !== 'online' && (isTesting || state === 'not-commissioned') && (
        <Warning icon={<WifiOff aria-hidden />} title={`${device.name} is not online`}>
          Nothing can be proved until its agent connects. If it has yet to be enrolled, get a code from{' '}
          <TextLink {...toCommDevice(commDeviceId)} c="inherit" underline="always">
            its page
          </TextLink>
          .
        </Warning>
      )}
      {doors.length === 0 && (
        <Alert title="It serves no doors yet">Add a controller and its doors first.</Alert>
      )}

      {state === 'not-commissioned' && (
        <Section>
          <Stack>
            <Text>
              At each door you will present a fob that opens it, press the exit button, and let the door
              close. This page ticks each off as the door reports it.
            </Text>
            {mayEdit && <StepButton step="begin" commDeviceId={commDeviceId} label="Begin commissioning" />}
          </Stack>
        </Section>
      )}
      {state === 'awaiting-sign-off' && mayEdit && (
        <>
          {isAllProved ? (
            <SignOffSection commDeviceId={commDeviceId} />
          ) : (
            <Warning title="Something has changed since testing finished">
              It can be signed off once every door is proved again.
            </Warning>
          )}
          <StepButton step="reopen" commDeviceId={commDeviceId} label="Go back to testing" />
        </>
      )}
      {certificate && (
        <>
          <UncertifiedDoors commDeviceId={commDeviceId} />
          <CertificateSection certificate={certificate} maySend={mayEdit} />
        </>
      )}

      {doors.map((door) => (
        <DoorCard
          key={door.doorId}
          commDeviceId={commDeviceId}
          door={door}
          timeZone={device.timeZone}
          isEditable={mayEdit && isTesting}
        />
      ))}
      {isTesting && doors.length > 0 && (
        <Paper
          withBorder
          shadow="md"
          p="sm"
          pos="sticky"
          bottom="calc(var(--lintel-bottom-bar, 0px) + 8px)"
          style={{ zIndex: 2 }}
        >
          <Stack gap="xs">
            <Text fw={550} role="status">
              {provedCount} of {countOf(doors.length, 'door')} proved
            </Text>
            <Progress aria-label="Doors proved" value={(100 * provedCount) / doors.length} />
            {mayEdit && isAllProved && (
              <StepButton step="finish" commDeviceId={commDeviceId} label="Finish testing" />
            )}
          </Stack>
        </Paper>
      )}
    </Page>
  )
}

interface StepButtonProps {
  step: 'begin' | 'finish' | 'reopen'
  commDeviceId: string
  label: string
}

function StepButton({ step, commDeviceId, label }: StepButtonProps): ReactNode {
  const taking = useMutation({
    async mutationFn() {
      await call(commissioningApi[step], { commDeviceId })
      // The next step is at the top, however far down the doors the user has got.
      window.scrollTo({ top: 0 })
    },
    onSettled: refreshAll,
  })
  return (
    <>
      {taking.error && <ErrorAlert error={taking.error} />}
      <Button
        size="md"
        variant={step === 'reopen' ? 'default' : 'filled'}
        loading={taking.isPending}
        onClick={() => taking.mutate()}
      >
        {label}
      </Button>
    </>
  )
}
