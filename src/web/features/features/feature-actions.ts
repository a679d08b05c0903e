import { linkOptions } from '@tanstack/react-router'
import { Pencil, Trash } from 'react-bootstrap-icons'
import type { Feature } from '#contracts/features.ts'
import type { Action } from '#kit/actions/action.ts'
import type { Crumb } from '#kit/page/breadcrumb.tsx'
import { toFeature } from './public/feature-link.tsx'

export function featureCrumbs(feature?: Feature): Crumb[] {
  const list = { label: 'Features', link: linkOptions({ to: '/settings/features' }) }
  return feature ? [list, { label: feature.name, link: toFeature(feature.featureId) }] : [list]
}

export function featureActions({ featureId, can }: Feature): Action[] {
  const params = { featureId }
  return [
    {
      label: 'Edit',
      icon: Pencil,
      prominence: 'button',
      allowed: can.edit,
      link: linkOptions({ to: '/settings/feature/$featureId/edit', params }),
    },
    {
      label: 'Delete',
      icon: Trash,
      danger: true,
      allowed: can.delete,
      link: linkOptions({ to: '/settings/feature/$featureId/delete', params }),
    },
  ]
}
