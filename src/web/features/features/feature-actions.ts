import { linkOptions } from '@tanstack/react-router'
import type { Feature } from '#contracts/features.ts'
import type { Action } from '#kit/actions/action.ts'
import { deleteAction, editAction } from '#kit/actions/usual-actions.ts'
import type { Crumb } from '#kit/page/breadcrumb.tsx'
import { toFeature } from './public/feature-link.tsx'

export function featureCrumbs(feature?: Feature): Crumb[] {
  const list = { label: 'Features', link: linkOptions({ to: '/settings/features' }) }
  return feature ? [list, { label: feature.name, link: toFeature(feature.featureId) }] : [list]
}

export function featureActions({ featureId, can }: Feature): Action[] {
  const params = { featureId }
  return [
    editAction(can.edit, linkOptions({ to: '/settings/feature/$featureId/edit', params })),
    deleteAction(can.delete, linkOptions({ to: '/settings/feature/$featureId/delete', params })),
  ]
}
