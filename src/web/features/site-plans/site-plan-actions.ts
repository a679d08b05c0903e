import { linkOptions } from '@tanstack/react-router'
import type { SitePlan } from '#contracts/site-plans.ts'
import type { Action } from '#kit/actions/action.ts'
import { deleteAction, editAction } from '#kit/actions/usual-actions.ts'
import type { Crumb } from '#kit/page/breadcrumb.tsx'
import { toSitePlan } from './public/site-plan-link.tsx'

export function sitePlanCrumbs(plan?: SitePlan): Crumb[] {
  const list = { label: 'Site plans', link: linkOptions({ to: '/administration/site-plans' }) }
  return plan ? [list, { label: plan.name, link: toSitePlan(plan.sitePlanId) }] : [list]
}

export function sitePlanActions({ sitePlanId, can }: SitePlan): Action[] {
  const params = { sitePlanId }
  return [
    editAction(can.edit, linkOptions({ to: '/administration/site-plan/$sitePlanId/edit', params })),
    deleteAction(can.delete, linkOptions({ to: '/administration/site-plan/$sitePlanId/delete', params })),
  ]
}
