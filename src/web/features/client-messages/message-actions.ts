import { linkOptions } from '@tanstack/react-router'
import { Check2Circle } from 'react-bootstrap-icons'
import { type ClientMessage, clientMessageApi } from '#contracts/client-messages.ts'
import type { Action } from '#kit/actions/action.ts'
import { runAndTell } from '#kit/actions/run-and-tell.ts'
import { deleteAction, editAction } from '#kit/actions/usual-actions.ts'
import { call } from '#kit/api/call.ts'
import type { Crumb } from '#kit/page/breadcrumb.tsx'
import type { Destination } from '#kit/page/links.tsx'

export const toMessage = (clientMessageId: string): Destination =>
  linkOptions({ to: '/notifications/client-message/$clientMessageId', params: { clientMessageId } })

export function messageCrumbs(message?: ClientMessage): Crumb[] {
  const list = { label: 'Client messages', link: linkOptions({ to: '/notifications/client-messages' }) }
  return message ? [list, { label: message.subject, link: toMessage(message.clientMessageId) }] : [list]
}

function acknowledge(clientMessageId: string): void {
  runAndTell({
    run: () => call(clientMessageApi.acknowledge, { clientMessageId }),
    success: 'Message acknowledged',
    failure: 'The message was not acknowledged',
  })
}

export function messageActions({ clientMessageId, can }: ClientMessage): Action[] {
  const params = { clientMessageId }
  return [
    {
      label: 'Acknowledge',
      icon: Check2Circle,
      prominence: 'primary',
      allowed: can.acknowledge,
      run: () => acknowledge(clientMessageId),
    },
    editAction(can.edit, linkOptions({ to: '/notifications/client-message/$clientMessageId/edit', params })),
    deleteAction(
      can.delete,
      linkOptions({ to: '/notifications/client-message/$clientMessageId/delete', params }),
    ),
  ]
}
