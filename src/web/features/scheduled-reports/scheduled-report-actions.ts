import { linkOptions } from '@tanstack/react-router'
import { Pause, PersonCheck, Play, Send } from 'react-bootstrap-icons'
import { type ScheduledReport, scheduledReportApi } from '#contracts/scheduled-reports.ts'
import type { Action } from '#kit/actions/action.ts'
import { confirmThen } from '#kit/actions/confirm.tsx'
import { runAndTell } from '#kit/actions/run-and-tell.ts'
import { deleteAction, editAction } from '#kit/actions/usual-actions.ts'
import { call } from '#kit/api/call.ts'
import type { Crumb } from '#kit/page/breadcrumb.tsx'
import { listOf } from '#kit/page/format.ts'
import { toScheduledReport } from './public/scheduled-report-link.tsx'

export function scheduleCrumbs(report?: ScheduledReport): Crumb[] {
  const list = { label: 'Scheduled reports', link: linkOptions({ to: '/monitoring/scheduled-reports' }) }
  return report ? [list, { label: report.name, link: toScheduledReport(report.scheduledReportId) }] : [list]
}

export function recipientsInWords({ alertPeople, emailOwner, ownerName }: ScheduledReport): string {
  const names = [...alertPeople.map(({ name }) => name), ...(emailOwner ? [ownerName] : [])]
  return listOf(names)
}

function togglePause({ scheduledReportId, name, isPaused }: ScheduledReport): void {
  runAndTell({
    run: () => call(scheduledReportApi.update, { scheduledReportId, isPaused: !isPaused }),
    success: `${name} ${isPaused ? 'resumed' : 'paused'}`,
    failure: `${name} was not changed`,
  })
}

function runNow(report: ScheduledReport): void {
  const { scheduledReportId, name, isPaused } = report
  confirmThen({
    title: `Run ${name} now`,
    body: `It will be e-mailed to ${recipientsInWords(report)}. ${isPaused ? 'It stays paused.' : 'The next run still goes as usual.'}`,
    confirmLabel: 'Run now',
    doneLabel: 'Started',
    run: () => call(scheduledReportApi.run, { scheduledReportId }),
  })
}

function takeOver({ scheduledReportId, name, ownerName, emailOwner }: ScheduledReport): void {
  confirmThen({
    title: `Take over ${name}`,
    body: `It will run with your rights${emailOwner ? `, and be sent to you in place of ${ownerName}` : ''}.`,
    confirmLabel: 'Take over',
    doneLabel: 'It is yours',
    run: () => call(scheduledReportApi.takeOver, { scheduledReportId }),
  })
}

export function scheduleActions(report: ScheduledReport): Action[] {
  const { scheduledReportId, isPaused, isMine, can } = report
  const params = { scheduledReportId }
  return [
    { label: 'Run now', icon: Send, prominence: 'button', allowed: can.edit, run: () => runNow(report) },
    editAction(can.edit, linkOptions({ to: '/monitoring/scheduled-report/$scheduledReportId/edit', params })),
    {
      label: isPaused ? 'Resume' : 'Pause',
      icon: isPaused ? Play : Pause,
      prominence: 'button',
      allowed: can.edit,
      run: () => togglePause(report),
    },
    { label: 'Take over', icon: PersonCheck, allowed: can.edit && !isMine, run: () => takeOver(report) },
    deleteAction(
      can.delete,
      linkOptions({ to: '/monitoring/scheduled-report/$scheduledReportId/delete', params }),
    ),
  ]
}
