import { Unlock } from 'react-bootstrap-icons'
import { type LockdownNotice, lockdownApi } from '#contracts/lockdowns.ts'
import type { Action } from '#kit/actions/action.ts'
import { confirmThen } from '#kit/actions/confirm.tsx'
import { call } from '#kit/api/call.ts'
import { countOf, formatNumber } from '#kit/page/format.ts'

export function describeProgress({ endedAt, confirmedCount, controllerCount }: LockdownNotice): string {
  return `${endedAt ? 'Ended' : 'Locked down'} at ${formatNumber(confirmedCount)} of ${countOf(controllerCount, 'controller')}`
}

export function describeLevel({ residentsMayGoHome }: LockdownNotice): string {
  return residentsMayGoHome ? 'Residents may go home' : 'Residents are shut out too'
}

export function endAction({ lockdownId, placeName, can }: LockdownNotice): Action {
  return {
    label: 'End lockdown',
    icon: Unlock,
    prominence: 'button',
    allowed: can.end,
    run: () =>
      confirmThen({
        title: `End the lockdown of ${placeName}?`,
        body: 'Fobs will work as usual again, except at doors that another lockdown covers.',
        confirmLabel: 'End lockdown',
        doneLabel: 'Ended',
        run: () => call(lockdownApi.end, { lockdownId }),
      }),
  }
}
