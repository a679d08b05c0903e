import { Alert } from '@mantine/core'
import type { ReactNode } from 'react'
import { LockFill } from 'react-bootstrap-icons'
import type { LockOut } from '#contracts/reach.ts'
import { useCan, useCurrentUser } from '#kit/api/session.ts'
import { TextLink } from '#kit/page/links.tsx'

const TITLES: Record<LockOut, string> = {
  'non-payment': 'This account is locked for non-payment',
  'trial-ended': 'The trial of this account has ended',
}

export function LockOutNotice(): ReactNode {
  const { lockOut } = useCurrentUser()
  const can = useCan()
  if (!lockOut) return null
  return (
    <Alert color="red" icon={<LockFill aria-hidden />} title={TITLES[lockOut]} mb="md">
      Doors and fobs work as usual, but they cannot be added to or changed until{' '}
      {lockOut === 'non-payment' ? 'the provider lifts the lock' : 'the provider approves a full account'}.{' '}
      {can('FOB_READ', 'FOB_EDIT') && (
        <>
          You can still{' '}
          <TextLink to="/administration/$noun" params={{ noun: 'fob' }} inherit underline="always">
            find a lost or stolen fob and block it
          </TextLink>
          .
        </>
      )}{' '}
      {can('ROLLCALL_RUN') && (
        <>
          In an emergency you can still{' '}
          <TextLink to="/monitoring/roll-call" inherit underline="always">
            run a roll call
          </TextLink>
          .
        </>
      )}
    </Alert>
  )
}
