import { Group, Stack, Text } from '@mantine/core'
import { Fragment, type ReactNode } from 'react'
import { SlashCircle, Wrench } from 'react-bootstrap-icons'
import { healthChanged } from '#contracts/devices.ts'
import { type ControllerWarning, driverApi } from '#contracts/drivers.ts'
import { controllerChanged } from '#contracts/fleet.ts'
import { DoorLink } from '#features/doors/public/door-link.tsx'
import { FobLink } from '#features/fobs/public/fob-link.tsx'
import { useLiveRefresh } from '#kit/api/live.ts'
import { refresh, useApi } from '#kit/api/queries.ts'
import { useCan } from '#kit/api/session.ts'
import { countOf, formatNumber } from '#kit/page/format.ts'
import { Section } from '#kit/page/section.tsx'
import { StatusBadge } from '#kit/page/status-badge.tsx'

interface ControllerWarningsProps {
  controllerId: string
  online: boolean
  /** Leaves out those of other doors. */
  doorId?: string
}

/** A section that is there only while the controller has warnings. */
export function ControllerWarnings({ controllerId, online, doorId }: ControllerWarningsProps): ReactNode {
  const mayRead = useCan()('CONTROLLER_READ')
  const { data } = useApi(driverApi.warnings, mayRead ? { controllerId } : undefined)
  useLiveRefresh(
    controllerChanged,
    () => refresh(driverApi.warnings),
    (change) => change.controllerId === controllerId,
  )
  useLiveRefresh(healthChanged, () => refresh(driverApi.warnings))
  const warnings = data?.datums.filter((it) => !doorId || !it.doorId || it.doorId === doorId) ?? []
  if (warnings.length === 0) return null

  const hasLimits = warnings.some((it) => it.grade === 'limit')
  const description = [
    hasLimits && 'Where the hardware cannot hold a rule, it gives less access, never more.',
    !online && 'Its agent is offline, so these may be out of date.',
  ]
  return (
    <Section title="Warnings" description={description.filter(Boolean).join(' ')}>
      <Stack component="ul" gap="sm" m={0} p={0}>
        {warnings.map((warning) => (
          <ControllerWarning
            key={`${warning.kind} ${warning.doorId} ${warning.deviceId} ${warning.text}`}
            {...warning}
          />
        ))}
      </Stack>
    </Section>
  )
}

function ControllerWarning({
  grade,
  text,
  doorId,
  doorName,
  deviceName,
  fobCount,
  fobs,
}: ControllerWarning): ReactNode {
  return (
    <Stack component="li" gap={2}>
      <Group gap="xs">
        {grade === 'fault' ? (
          <StatusBadge tone="bad" icon={Wrench}>
            Needs attention
          </StatusBadge>
        ) : (
          <StatusBadge tone="warning" icon={SlashCircle}>
            Beyond this hardware
          </StatusBadge>
        )}
        <Text size="sm" fw={600}>
          {doorName && <DoorLink doorId={doorId} name={doorName} />}
          {doorName && deviceName && ', '}
          {deviceName}
        </Text>
      </Group>
      <Text size="sm">{text}</Text>
      {fobCount ? <ConcernedFobs count={fobCount} fobs={fobs} /> : null}
    </Stack>
  )
}

function ConcernedFobs({ count, fobs }: { count: number; fobs: ControllerWarning['fobs'] }): ReactNode {
  const unnamed = count - fobs.length
  return (
    <Text size="sm">
      {countOf(count, 'fob')}
      {fobs.map(({ fobId, name }, index) => (
        <Fragment key={fobId}>
          {index === 0 ? ': ' : ', '}
          <FobLink fobId={fobId} name={name} />
        </Fragment>
      ))}
      {fobs.length > 0 && unnamed > 0 && ` and ${formatNumber(unnamed)} more`}
    </Text>
  )
}
