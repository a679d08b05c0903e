import { Alert, Button, Group, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { MegaphoneFill } from 'react-bootstrap-icons'
import {
  type NoticeEmergency,
  noticeEmergencyApi,
  noticeEmergencyChanged,
} from '#contracts/notice-emergencies.ts'
import { ActionBar } from '#kit/actions/action-bar.tsx'
import { confirmThen } from '#kit/actions/confirm.tsx'
import { call } from '#kit/api/call.ts'
import { useLiveRefresh } from '#kit/api/live.ts'
import { useRefreshEvery } from '#kit/api/polling.ts'
import { refresh, useApi } from '#kit/api/queries.ts'
import { useCurrentUser } from '#kit/api/session.ts'
import { countOf, formatInstant, formatNumber } from '#kit/page/format.ts'
import { useEmergencyAction } from './emergency-action.tsx'

const RECOUNT_MS = 3000

/** The shell draws it above every page, so no page needs to. */
export function EmergencyBanner(): ReactNode {
  const emergencies = useApi(noticeEmergencyApi.inForce, {}).data?.datums ?? []
  useLiveRefresh(noticeEmergencyChanged, () => refresh(noticeEmergencyApi.inForce))
  const { lockOut } = useCurrentUser()
  return (
    <>
      {emergencies.length > 0 && <Emergencies emergencies={emergencies} />}
      {lockOut && <DespiteLockOut />}
    </>
  )
}

/** A lock-out closes every page that would offer it. */
function DespiteLockOut(): ReactNode {
  const action = useEmergencyAction()
  if (!action.allowed) return null
  return (
    <Alert color="gray" role="note" mb="md">
      <Group justify="space-between" gap="xs">
        <Text inherit flex="1 1 14rem">
          In an emergency you can still take over a site's notice boards.
        </Text>
        <ActionBar small actions={[action]} />
      </Group>
    </Alert>
  )
}

function Emergencies({ emergencies }: { emergencies: NoticeEmergency[] }): ReactNode {
  // A screen that falls silent sends no hint.
  useRefreshEvery(RECOUNT_MS, noticeEmergencyApi.inForce)
  return emergencies.map((it) => <InForce key={it.noticeEmergencyId} emergency={it} />)
}

function describeScreens({ showingCount, screenCount, boardCount, lackingScreens }: NoticeEmergency): string {
  if (screenCount === 0)
    return `No screen is showing it, as none is paired with its ${countOf(boardCount, 'board')}`
  const showing = `Showing on ${formatNumber(showingCount)} of ${countOf(screenCount, 'screen')}`
  if (lackingScreens.length === 0) return showing
  const unnamed = screenCount - showingCount - lackingScreens.length
  return `${showing}. Missing from: ${lackingScreens.join(', ')}${unnamed > 0 ? ` and ${formatNumber(unnamed)} more` : ''}`
}

function InForce({ emergency }: { emergency: NoticeEmergency }): ReactNode {
  const { noticeEmergencyId, siteName, title, beganBy, beganAt, timeZone, can } = emergency
  const end = (): void =>
    confirmThen({
      title: `End the emergency message at ${siteName}?`,
      body: `Its boards will stop showing "${title}", and go back to their messages.`,
      confirmLabel: 'End it',
      doneLabel: 'Ended',
      run: () => call(noticeEmergencyApi.end, { noticeEmergencyId }),
    })
  return (
    <Alert
      color="red"
      icon={<MegaphoneFill aria-hidden />}
      title={`Emergency message at ${siteName}: ${title}`}
      mb="md"
    >
      <Group justify="space-between" gap="xs">
        <Text inherit flex="1 1 14rem">
          {describeScreens(emergency)}. Begun by {beganBy} on {formatInstant(beganAt, timeZone)}.
        </Text>
        {can.end && (
          <Button variant="default" size="xs" onClick={end}>
            End emergency message
          </Button>
        )}
      </Group>
    </Alert>
  )
}
