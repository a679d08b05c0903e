import { linkOptions } from '@tanstack/react-router'
import { Key, Pause, Play, Send } from 'react-bootstrap-icons'
import { DELIVERY_KEPT_DAYS, type Webhook, webhookApi } from '#contracts/webhooks.ts'
import type { Action } from '#kit/actions/action.ts'
import { confirmThen } from '#kit/actions/confirm.tsx'
import { deleteAction, editAction } from '#kit/actions/usual-actions.ts'
import { ApiError } from '#kit/api/api-error.ts'
import { call } from '#kit/api/call.ts'
import { openDialog } from '#kit/form/dialog-form.tsx'
import type { Crumb } from '#kit/page/breadcrumb.tsx'
import type { Destination } from '#kit/page/links.tsx'
import { Resume, RotateSecret } from './dialogs.tsx'

export const toWebhook = (webhookId: string): Destination =>
  linkOptions({ to: '/settings/webhook/$webhookId', params: { webhookId } })

export function webhookCrumbs(webhook?: Webhook): Crumb[] {
  const list = { label: 'Webhooks', link: linkOptions({ to: '/settings/webhooks' }) }
  return webhook ? [list, { label: webhook.name, link: toWebhook(webhook.webhookId) }] : [list]
}

function sendTest({ webhookId, url }: Webhook): void {
  confirmThen({
    title: 'Send a test',
    body: `One signed message will be sent to ${new URL(url).host}. It tells of nothing in your account.`,
    confirmLabel: 'Send',
    doneLabel: 'The receiver took it',
    async run() {
      const problem = (await call(webhookApi.test, { webhookId })).attempts[0]?.problem
      if (problem) throw new ApiError(422, `The receiver did not take it. ${problem}.`)
    },
  })
}

function pause({ webhookId, name }: Webhook): void {
  confirmThen({
    title: `Pause ${name}`,
    body: `Nothing will be sent, not even alarms. Messages wait for ${DELIVERY_KEPT_DAYS} days.`,
    confirmLabel: 'Pause',
    doneLabel: 'Paused',
    run: () => call(webhookApi.pause, { webhookId }),
  })
}

export function webhookActions(webhook: Webhook): Action[] {
  const { webhookId, name, stoppedAt, can } = webhook
  const params = { webhookId }
  return [
    {
      label: 'Resume',
      icon: Play,
      prominence: 'primary',
      allowed: can.edit && stoppedAt !== null,
      run: () => openDialog(`Resume ${name}`, (close) => <Resume webhook={webhook} close={close} />),
    },
    {
      label: 'Send a test',
      icon: Send,
      prominence: 'button',
      allowed: can.edit,
      run: () => sendTest(webhook),
    },
    editAction(can.edit, linkOptions({ to: '/settings/webhook/$webhookId/edit', params })),
    { label: 'Pause', icon: Pause, allowed: can.edit && !stoppedAt, run: () => pause(webhook) },
    {
      label: 'Rotate the secret',
      icon: Key,
      allowed: can.edit,
      run: () => openDialog('Rotate the secret', (close) => <RotateSecret webhook={webhook} close={close} />),
    },
    deleteAction(can.delete, linkOptions({ to: '/settings/webhook/$webhookId/delete', params })),
  ]
}
