import { Alert, Group, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { ShieldLockFill } from 'react-bootstrap-icons'
import { controllerChanged } from '#contracts/fleet.ts'
import { type LockdownNotice, lockdownApi, lockdownChanged } from '#contracts/lockdowns.ts'
import { ActionBar } from '#kit/actions/action-bar.tsx'
import { useLiveRefresh } from '#kit/api/live.ts'
import { refresh, useApi } from '#kit/api/queries.ts'
import { useCan } from '#kit/api/session.ts'
import { TextLink } from '#kit/page/links.tsx'
import { describeLevel, describeProgress, endAction } from '../lockdown-state.ts'

/** Above every page, for as long as a lockdown is in force. */
export function LockdownBanner(): ReactNode {
  const notices = useApi(lockdownApi.inForce, {}).data?.datums ?? []
  useLiveRefresh(lockdownChanged, () => refresh(lockdownApi.inForce))
  return notices.length > 0 && <Notices notices={notices} />
}

function Notices({ notices }: { notices: LockdownNotice[] }): ReactNode {
  const can = useCan()
  useLiveRefresh(controllerChanged, () => refresh(lockdownApi.inForce))
  return notices.map((notice) => (
    <Alert
      key={notice.lockdownId}
      color="red"
      icon={<ShieldLockFill aria-hidden />}
      title={`${notice.placeName} is in lockdown`}
      mb="md"
    >
      <Group justify="space-between" gap="xs">
        <Text inherit flex="1 1 14rem">
          {describeProgress(notice)}. {describeLevel(notice)}.{' '}
          {can('DOOR_READ') && (
            <TextLink to="/monitoring/lockdown" inherit underline="always">
              See each controller
            </TextLink>
          )}
        </Text>
        <ActionBar small actions={[endAction(notice)]} />
      </Group>
    </Alert>
  ))
}
