import { modals } from '@mantine/modals'
import { ShieldLock } from 'react-bootstrap-icons'
import type { LockdownPlace } from '#contracts/lockdowns.ts'
import type { Action } from '#kit/actions/action.ts'
import { LockdownDialog } from '../lockdown-dialog.tsx'

export function askToLockDown(place: LockdownPlace, name: string): void {
  const modalId: string = modals.open({
    title: `Lock down ${name}?`,
    centered: true,
    children: <LockdownDialog place={place} close={() => modals.close(modalId)} />,
  })
}

export function lockdownAction(place: LockdownPlace, name: string): Action {
  return {
    label: 'Lock down',
    icon: ShieldLock,
    prominence: 'button',
    danger: true,
    run: () => askToLockDown(place, name),
  }
}
