import { ShieldLock } from 'react-bootstrap-icons'
import type { LockdownPlace } from '#contracts/lockdowns.ts'
import type { Action } from '#kit/actions/action.ts'
import { openDialog } from '#kit/form/dialog-form.tsx'
import { LockdownDialog } from '../lockdown-dialog.tsx'

export function askToLockDown(place: LockdownPlace, name: string): void {
  openDialog(`Lock down ${name}?`, (close) => <LockdownDialog place={place} close={close} />)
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
