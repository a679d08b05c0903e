import { linkOptions } from '@tanstack/react-router'
import { Bell, BellSlash } from 'react-bootstrap-icons'
import { type AlertTrigger, alertTriggerApi } from '#contracts/alert-triggers.ts'
import type { Action } from '#kit/actions/action.ts'
import { runAndTell } from '#kit/actions/run-and-tell.ts'
import { deleteAction, editAction } from '#kit/actions/usual-actions.ts'
import { call } from '#kit/api/call.ts'
import type { Crumb } from '#kit/page/breadcrumb.tsx'
import { toAlertTrigger } from './public/alert-trigger-link.tsx'

export function triggerCrumbs(trigger?: AlertTrigger): Crumb[] {
  const list = { label: 'Alert triggers', link: linkOptions({ to: '/monitoring/alert-triggers' }) }
  return trigger ? [list, { label: trigger.name, link: toAlertTrigger(trigger.alertTriggerId) }] : [list]
}

function toggle({ alertTriggerId, name, enabled }: AlertTrigger): void {
  runAndTell({
    run: () => call(alertTriggerApi.update, { alertTriggerId, enabled: !enabled }),
    success: `${name} switched ${enabled ? 'off' : 'on'}`,
    failure: `${name} was not changed`,
  })
}

export function triggerActions(trigger: AlertTrigger): Action[] {
  const { alertTriggerId, enabled, can } = trigger
  const params = { alertTriggerId }
  return [
    editAction(can.edit, linkOptions({ to: '/monitoring/alert-trigger/$alertTriggerId/edit', params })),
    {
      label: enabled ? 'Switch off' : 'Switch on',
      icon: enabled ? BellSlash : Bell,
      prominence: 'button',
      allowed: can.edit,
      run: () => toggle(trigger),
    },
    deleteAction(can.delete, linkOptions({ to: '/monitoring/alert-trigger/$alertTriggerId/delete', params })),
  ]
}
