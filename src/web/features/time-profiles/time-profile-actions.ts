import { linkOptions } from '@tanstack/react-router'
import type { TimeProfile } from '#contracts/time-profiles.ts'
import type { Action } from '#kit/actions/action.ts'
import { addAction, deleteAction, editAction } from '#kit/actions/usual-actions.ts'
import { useCan, useSeesOnlyPart } from '#kit/api/session.ts'
import type { Crumb } from '#kit/page/breadcrumb.tsx'
import type { Destination } from '#kit/page/links.tsx'
import { toTimeProfile } from './public/time-profile-link.tsx'

export function timeProfileCrumbs(profile?: TimeProfile): Crumb[] {
  const list = { label: 'Time profiles', link: linkOptions({ to: '/management/time-profiles' }) }
  return profile ? [list, { label: profile.name, link: toTimeProfile(profile.timeProfileId) }] : [list]
}

/** A time profile serves every site, so a user who is limited to some cannot add one. */
export function useAddTimeProfile(form: Destination): Action {
  const can = useCan()
  const seesOnlyPart = useSeesOnlyPart()
  return addAction('Add a time profile', !seesOnlyPart && can('TIMEPROFILE_ADD'), form)
}

export function timeProfileActions({ timeProfileId, can }: TimeProfile): Action[] {
  const params = { timeProfileId }
  return [
    editAction(can.edit, linkOptions({ to: '/management/time-profile/$timeProfileId/edit', params })),
    deleteAction(can.delete, linkOptions({ to: '/management/time-profile/$timeProfileId/delete', params })),
  ]
}
