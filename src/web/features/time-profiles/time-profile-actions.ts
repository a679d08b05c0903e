import { linkOptions } from '@tanstack/react-router'
import { Pencil, Trash } from 'react-bootstrap-icons'
import type { TimeProfile } from '#contracts/time-profiles.ts'
import type { Action } from '#kit/actions/action.ts'
import type { Crumb } from '#kit/page/breadcrumb.tsx'
import { toTimeProfile } from './public/time-profile-link.tsx'

export function timeProfileCrumbs(profile?: TimeProfile): Crumb[] {
  const list = { label: 'Time profiles', link: linkOptions({ to: '/management/time-profiles' }) }
  return profile ? [list, { label: profile.name, link: toTimeProfile(profile.timeProfileId) }] : [list]
}

export function timeProfileActions({ timeProfileId, can }: TimeProfile): Action[] {
  const params = { timeProfileId }
  return [
    {
      label: 'Edit',
      icon: Pencil,
      prominence: 'button',
      allowed: can.edit,
      link: linkOptions({ to: '/management/time-profile/$timeProfileId/edit', params }),
    },
    {
      label: 'Delete',
      icon: Trash,
      danger: true,
      allowed: can.delete,
      link: linkOptions({ to: '/management/time-profile/$timeProfileId/delete', params }),
    },
  ]
}
