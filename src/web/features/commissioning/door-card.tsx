import { Box, Button, Group, Paper, Stack, Text, Title } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { CheckCircleFill, Circle, DashCircleFill } from 'react-bootstrap-icons'
import { commissioningApi, type DoorProof } from '#contracts/commissioning.ts'
import {
  CHECK_LABELS,
  DOOR_CHECKS,
  type DoorCheck,
  isProved,
  type OptionalCheck,
} from '#domain/hardware/commissioning.ts'
import { DoorLink } from '#features/doors/public/door-link.tsx'
import { notifyFailure } from '#kit/actions/notify.ts'
import { call } from '#kit/api/call.ts'
import { refresh } from '#kit/api/queries.ts'
import { formatInstant } from '#kit/page/format.ts'
import { StatusBadge } from '#kit/page/status-badge.tsx'

const WHAT_TO_DO: Record<DoorCheck, string> = {
  read: 'Present a fob that opens it',
  'exit-button': 'Press it',
  contact: 'Open the door, and let it close',
}

interface DoorCardProps {
  commDeviceId: string
  door: DoorProof
  timeZone: string
  /** The user may say what the door lacks. */
  isEditable: boolean
}

export function DoorCard(props: DoorCardProps): ReactNode {
  const { door, timeZone } = props
  return (
    <Paper component="section" aria-label={door.name} withBorder p="md">
      <Stack gap="sm">
        <Group justify="space-between" align="flex-start" wrap="nowrap">
          <Box miw={0}>
            <Title order={2}>
              <DoorLink doorId={door.doorId} name={door.name} />
            </Title>
            <Text size="xs" c="dimmed">
              {door.areaName} · {door.controllerName}
            </Text>
          </Box>
          <Box role="status">
            {isProved(door) ? (
              <StatusBadge tone="good">Proved</StatusBadge>
            ) : (
              <StatusBadge tone="neutral" icon={Circle}>
                To prove
              </StatusBadge>
            )}
          </Box>
        </Group>
        {door.changedAt && !isProved(door) && (
          <Text size="sm">
            Its hardware changed on {formatInstant(door.changedAt, timeZone)}. Only what it has done since
            counts.
          </Text>
        )}
        {DOOR_CHECKS.map((check) => (
          <Check key={check} check={check} {...props} />
        ))}
      </Stack>
    </Paper>
  )
}

function Check({ check, ...props }: DoorCardProps & { check: DoorCheck }): ReactNode {
  const { provedAt, notFitted, mayBeAbsent } = props.door.checks[check]
  const Mark = (provedAt && CheckCircleFill) || (notFitted ? DashCircleFill : Circle)
  const unproved = notFitted ? 'Not fitted' : WHAT_TO_DO[check]
  return (
    <Group wrap="nowrap" gap="sm" mih={44}>
      <Box c={provedAt ? 'green.8' : 'dimmed'} lh={0}>
        <Mark size={26} aria-hidden />
      </Box>
      <Box flex={1}>
        <Text fw={550}>{CHECK_LABELS[check]}</Text>
        <Text size="sm" c="dimmed">
          {provedAt ? `Seen ${formatInstant(provedAt, props.timeZone)}` : unproved}
        </Text>
      </Box>
      {props.isEditable && mayBeAbsent && check !== 'read' && <NotFittedButton check={check} {...props} />}
    </Group>
  )
}

function NotFittedButton({ commDeviceId, door, check }: DoorCardProps & { check: OptionalCheck }): ReactNode {
  const { doorId, checks } = door
  const { notFitted } = checks[check]
  const toggle = useMutation({
    mutationFn: () =>
      call(commissioningApi.setNotFitted, { commDeviceId, doorId, check, notFitted: !notFitted }),
    onError: (error) => notifyFailure('That was not saved', error),
    onSettled: () => refresh(commissioningApi.get),
  })
  const label = notFitted ? 'Undo' : 'Not fitted'
  return (
    <Button
      variant="default"
      h={44}
      px="sm"
      aria-label={`${label}: ${CHECK_LABELS[check]}`}
      loading={toggle.isPending}
      onClick={() => toggle.mutate()}
    >
      {label}
    </Button>
  )
}
