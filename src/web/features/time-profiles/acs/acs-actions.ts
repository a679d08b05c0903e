import { linkOptions } from '@tanstack/react-router'
import { Calendar2Week } from 'react-bootstrap-icons'
import type { TimeProfile } from '#contracts/time-profiles.ts'
import type { Action } from '#kit/actions/action.ts'
import { deleteAction, editAction } from '#kit/actions/usual-actions.ts'
import type { Crumb } from '#kit/page/breadcrumb.tsx'
import type { Destination } from '#kit/page/links.tsx'
import { toTimeProfile } from '../public/time-profile-link.tsx'

export const toAcsProfile = (timeProfileId: string): Destination =>
  linkOptions({ to: '/management/time-profile-acs/$timeProfileId', params: { timeProfileId } })

export function acsCrumbs(record?: TimeProfile): Crumb[] {
  const list = { label: 'ACS time profiles', link: linkOptions({ to: '/management/time-profile-acs' }) }
  return record ? [list, { label: record.name, link: toAcsProfile(record.timeProfileId) }] : [list]
}

export function acsActions({ timeProfileId, can }: TimeProfile): Action[] {
  const params = { timeProfileId }
  return [
    editAction(can.edit, linkOptions({ to: '/management/time-profile-acs/$timeProfileId/edit', params })),
    { label: 'See it as a week', icon: Calendar2Week, link: toTimeProfile(timeProfileId) },
    deleteAction(
      can.delete,
      linkOptions({ to: '/management/time-profile-acs/$timeProfileId/delete', params }),
    ),
  ]
}
