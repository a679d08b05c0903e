import { linkOptions } from '@tanstack/react-router'
import { Send } from 'react-bootstrap-icons'
import { type AlertPerson, alertPersonApi } from '#contracts/alert-people.ts'
import type { Action } from '#kit/actions/action.ts'
import { runAndTell } from '#kit/actions/run-and-tell.ts'
import { deleteAction, editAction } from '#kit/actions/usual-actions.ts'
import { call } from '#kit/api/call.ts'
import type { Crumb } from '#kit/page/breadcrumb.tsx'
import { countOf } from '#kit/page/format.ts'
import { toAlertPerson } from './public/alert-person-link.tsx'

export function alertPersonCrumbs(person?: AlertPerson): Crumb[] {
  const list = { label: 'Alert people', link: linkOptions({ to: '/monitoring/alert-people' }) }
  return person ? [list, { label: person.name, link: toAlertPerson(person.alertPersonId) }] : [list]
}

export const isReachable = ({ email, mobile, browsers }: AlertPerson): boolean =>
  email !== null || mobile !== null || browsers.length > 0

function sendTest({ alertPersonId }: AlertPerson): void {
  runAndTell({
    run: () => call(alertPersonApi.test, { alertPersonId }),
    success: ({ messageCount }) =>
      `${countOf(messageCount, 'test message')} written. Their delivery log shows how each goes`,
    failure: 'No test was sent',
  })
}

export function alertPersonActions(person: AlertPerson): Action[] {
  const { alertPersonId, can } = person
  const params = { alertPersonId }
  return [
    {
      label: 'Send a test',
      icon: Send,
      prominence: 'button',
      allowed: can.edit && isReachable(person),
      run: () => sendTest(person),
    },
    editAction(can.edit, linkOptions({ to: '/monitoring/alert-person/$alertPersonId/edit', params })),
    deleteAction(can.delete, linkOptions({ to: '/monitoring/alert-person/$alertPersonId/delete', params })),
  ]
}
