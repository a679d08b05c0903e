import { linkOptions } from '@tanstack/react-router'
import { Copy } from 'react-bootstrap-icons'
import type { NoticeLayout, NoticeTheme } from '#contracts/notice-themes.ts'
import type { Action } from '#kit/actions/action.ts'
import { deleteAction, editAction } from '#kit/actions/usual-actions.ts'
import { useCan, useSeesOnlyPart } from '#kit/api/session.ts'
import type { Crumb } from '#kit/page/breadcrumb.tsx'
import { toLayout, toTheme } from './public/theme-link.tsx'

export const BOARDS_CRUMB: Crumb = {
  label: 'Notice boards',
  link: linkOptions({ to: '/management/notice-boards' }),
}

export function themeCrumbs({ themeId, name }: NoticeTheme): Crumb[] {
  return [BOARDS_CRUMB, { label: name, link: toTheme(themeId) }]
}

export function layoutCrumbs({ layoutId, name }: NoticeLayout): Crumb[] {
  return [BOARDS_CRUMB, { label: name, link: toLayout(layoutId) }]
}

/** Themes and layouts belong to the whole client. */
export function useCanAdd(): boolean {
  const can = useCan()
  return !useSeesOnlyPart() && can('DIGITALNOTICEBOARD_ADD')
}

export function themeActions({ themeId, can }: NoticeTheme, canAdd: boolean): Action[] {
  const params = { themeId }
  return [
    editAction(can.edit, linkOptions({ to: '/management/notice-board-theme/$themeId/edit', params })),
    {
      label: 'Duplicate',
      icon: Copy,
      prominence: 'button',
      allowed: canAdd,
      link: linkOptions({ to: '/management/notice-board-theme/create', search: { likeThemeId: themeId } }),
    },
    deleteAction(can.delete, linkOptions({ to: '/management/notice-board-theme/$themeId/delete', params })),
  ]
}

export function layoutActions({ layoutId, can }: NoticeLayout, canAdd: boolean): Action[] {
  const params = { layoutId }
  return [
    editAction(can.edit, linkOptions({ to: '/management/notice-board-theme-layout/$layoutId/edit', params })),
    {
      label: 'Duplicate',
      icon: Copy,
      prominence: 'button',
      allowed: canAdd,
      link: linkOptions({
        to: '/management/notice-board-theme-layout/create',
        search: { likeLayoutId: layoutId },
      }),
    },
    deleteAction(
      can.delete,
      linkOptions({ to: '/management/notice-board-theme-layout/$layoutId/delete', params }),
    ),
  ]
}
