import { useLocation } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { ClockHistory } from 'react-bootstrap-icons'
import { restoreApi } from '#contracts/recovery.ts'
import { useRefreshEvery } from '#kit/api/polling.ts'
import { useApi } from '#kit/api/queries.ts'
import { TextLink } from '#kit/page/links.tsx'
import { Warning } from '#kit/page/warning.tsx'

/** A controller that reports late can give staff something new to decide. */
const RECHECK_MS = 60_000

export function RestoreBanner(): ReactNode {
  const isUnfinished = useApi(restoreApi.standing, {}).data?.isUnfinished
  useRefreshEvery(RECHECK_MS, restoreApi.standing)
  const isThere = useLocation({ select: ({ pathname }) => pathname.startsWith('/system/restore') })
  if (!isUnfinished || isThere) return null
  return (
    <Warning icon={<ClockHistory aria-hidden />} title="A restore is unfinished" mb="md">
      Changes to doors, or outgoing messages, are being held.{' '}
      <TextLink to="/system/restore" inherit underline="always">
        See what is waiting for you
      </TextLink>
      .
    </Warning>
  )
}
