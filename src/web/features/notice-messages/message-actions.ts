import { linkOptions } from '@tanstack/react-router'
import { Send } from 'react-bootstrap-icons'
import type { NoticeMessage } from '#contracts/notice-messages.ts'
import type { Action } from '#kit/actions/action.ts'
import { deleteAction, editAction } from '#kit/actions/usual-actions.ts'
import type { Crumb } from '#kit/page/breadcrumb.tsx'
import { toNoticeMessage } from './public/notice-message-link.tsx'

export const toMessages = linkOptions({ to: '/administration/notice-messages' })

export function messageCrumbs(message?: NoticeMessage): Crumb[] {
  const list = { label: 'Notice messages', link: toMessages }
  return message ? [list, { label: message.title, link: toNoticeMessage(message.noticeMessageId) }] : [list]
}

export function messageActions({ noticeMessageId, state, can }: NoticeMessage): Action[] {
  const params = { noticeMessageId }
  return [
    {
      label: state === 'unpublished' ? 'Publish' : 'Publish or take down',
      icon: Send,
      prominence: state === 'unpublished' ? 'primary' : 'button',
      allowed: can.publish,
      link: linkOptions({ to: '/administration/notice-message/$noticeMessageId/publish', params }),
    },
    editAction(can.edit, linkOptions({ to: '/administration/notice-message/$noticeMessageId/edit', params })),
    deleteAction(
      can.delete,
      linkOptions({ to: '/administration/notice-message/$noticeMessageId/delete', params }),
    ),
  ]
}
