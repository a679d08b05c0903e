import { linkOptions } from '@tanstack/react-router'
import { ArrowDownUp, ListCheck } from 'react-bootstrap-icons'
import type { NoticeBoard } from '#contracts/notice-boards.ts'
import type { Action } from '#kit/actions/action.ts'
import { deleteAction, editAction } from '#kit/actions/usual-actions.ts'
import type { Crumb } from '#kit/page/breadcrumb.tsx'
import { toBoard } from './public/board-link.tsx'

export function boardCrumbs(board?: NoticeBoard): Crumb[] {
  const list = { label: 'Notice boards', link: linkOptions({ to: '/management/notice-boards' }) }
  return board ? [list, { label: board.name, link: toBoard(board.digitalNoticeBoardId) }] : [list]
}

export function messageActions({ digitalNoticeBoardId, messageCount, can }: NoticeBoard): Action[] {
  const params = { digitalNoticeBoardId }
  return [
    {
      label: 'Select messages',
      icon: ListCheck,
      prominence: 'button',
      allowed: can.post,
      link: linkOptions({ to: '/management/notice-board/$digitalNoticeBoardId/select-message', params }),
    },
    {
      label: 'Change order',
      icon: ArrowDownUp,
      prominence: 'button',
      allowed: can.post && messageCount > 1,
      link: linkOptions({
        to: '/management/notice-board/$digitalNoticeBoardId/change-message-order',
        params,
      }),
    },
  ]
}

export function boardActions({ digitalNoticeBoardId, can }: NoticeBoard): Action[] {
  const params = { digitalNoticeBoardId }
  return [
    editAction(can.edit, linkOptions({ to: '/management/notice-board/$digitalNoticeBoardId/edit', params })),
    deleteAction(
      can.delete,
      linkOptions({ to: '/management/notice-board/$digitalNoticeBoardId/delete', params }),
    ),
  ]
}
