import { linkOptions } from '@tanstack/react-router'
import { Eye, EyeSlash, Send } from 'react-bootstrap-icons'
import { type Announcement, announcementApi } from '#contracts/announcements.ts'
import { PUSH } from '#domain/accounts/announcements.ts'
import type { Action } from '#kit/actions/action.ts'
import { confirmThen } from '#kit/actions/confirm.tsx'
import { runAndTell } from '#kit/actions/run-and-tell.ts'
import { deleteAction, editAction } from '#kit/actions/usual-actions.ts'
import { call } from '#kit/api/call.ts'
import type { Crumb } from '#kit/page/breadcrumb.tsx'
import type { Destination } from '#kit/page/links.tsx'

const TITLE_LENGTH = 60

export const toAnnouncement = (announcementId: string): Destination =>
  linkOptions({ to: '/settings/announcement/$announcementId', params: { announcementId } })

/** It has no name, so it goes by its first words. */
export function titleOf({ announcementMessage }: Announcement): string {
  const characters = Array.from(announcementMessage)
  if (characters.length <= TITLE_LENGTH) return announcementMessage
  return `${characters
    .slice(0, TITLE_LENGTH)
    .join('')
    .replace(/[\s.,]*\s\S*$/, '')}…`
}

export function announcementCrumbs(announcement?: Announcement): Crumb[] {
  const list = { label: 'Announcements', link: linkOptions({ to: '/settings/announcements' }) }
  return announcement
    ? [list, { label: 'Announcement', link: toAnnouncement(announcement.announcementId) }]
    : [list]
}

function setHidden(announcementId: string, hidden: boolean): void {
  runAndTell({
    run: () => call(announcementApi.update, { announcementId, hidden }),
    success: hidden ? 'Announcement hidden' : 'Announcement no longer hidden',
    failure: 'The announcement was not changed',
  })
}

export function announcementActions({ announcementId, hidden, can, ...row }: Announcement): Action[] {
  const awaitsPush = hidden && row.announcementTheme === PUSH && !row.pushedAt
  const params = { announcementId }
  return [
    {
      label: 'Push now',
      icon: Send,
      prominence: 'button',
      allowed: can.edit && awaitsPush,
      run: () =>
        confirmThen({
          title: 'Push this announcement?',
          body: `It goes to every phone with notifications on${row.forEveryClient ? ', in every client' : ''}, and cannot be called back.`,
          confirmLabel: 'Push it',
          doneLabel: 'Pushed',
          run: () => call(announcementApi.update, { announcementId, hidden: false }),
        }),
    },
    {
      label: hidden ? 'Show' : 'Hide',
      icon: hidden ? Eye : EyeSlash,
      prominence: 'button',
      allowed: can.edit && !awaitsPush,
      run: () => setHidden(announcementId, !hidden),
    },
    editAction(can.edit, linkOptions({ to: '/settings/announcement/$announcementId/edit', params })),
    deleteAction(can.delete, linkOptions({ to: '/settings/announcement/$announcementId/delete', params })),
  ]
}
