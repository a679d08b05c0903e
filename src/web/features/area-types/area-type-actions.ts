import { linkOptions } from '@tanstack/react-router'
import { Sliders } from 'react-bootstrap-icons'
import type { AreaType } from '#contracts/areas.ts'
import type { Action } from '#kit/actions/action.ts'
import { deleteAction, editAction } from '#kit/actions/usual-actions.ts'
import type { Crumb } from '#kit/page/breadcrumb.tsx'
import type { Destination } from '#kit/page/links.tsx'

export const toAreaType = (areaTypeId: string): Destination =>
  linkOptions({ to: '/configuration/area-type/$areaTypeId', params: { areaTypeId } })

export function areaTypeCrumbs(record?: AreaType): Crumb[] {
  const list = { label: 'Area types', link: linkOptions({ to: '/configuration/area-type' }) }
  return record ? [list, { label: record.name, link: toAreaType(record.areaTypeId) }] : [list]
}

export function areaTypeActions({ areaTypeId, can }: AreaType): Action[] {
  const params = { areaTypeId }
  return [
    editAction(can.edit, linkOptions({ to: '/configuration/area-type/$areaTypeId/edit', params })),
    {
      label: 'Edit settings',
      icon: Sliders,
      prominence: 'button',
      allowed: can.edit,
      link: linkOptions({ to: '/configuration/area-type/$areaTypeId/edit-area-type-settings', params }),
    },
    deleteAction(can.delete, linkOptions({ to: '/configuration/area-type/$areaTypeId/delete', params })),
  ]
}
