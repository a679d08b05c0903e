import { linkOptions } from '@tanstack/react-router'
import type { Zone } from '#contracts/zones.ts'
import type { Action } from '#kit/actions/action.ts'
import { deleteAction, editAction } from '#kit/actions/usual-actions.ts'
import type { Crumb } from '#kit/page/breadcrumb.tsx'
import { toZone } from './public/zone-link.tsx'

export function zoneCrumbs(zone?: Zone): Crumb[] {
  const list = { label: 'Zones', link: linkOptions({ to: '/administration/zone' }) }
  return zone ? [list, { label: zone.name, link: toZone(zone.zoneId) }] : [list]
}

export function zoneActions({ zoneId, can }: Zone): Action[] {
  const params = { zoneId }
  return [
    editAction(can.edit, linkOptions({ to: '/administration/zone/$zoneId/edit', params })),
    deleteAction(can.delete, linkOptions({ to: '/administration/zone/$zoneId/delete', params })),
  ]
}
