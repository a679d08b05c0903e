import { linkOptions } from '@tanstack/react-router'
import type { Sim } from '#contracts/sims.ts'
import type { Action } from '#kit/actions/action.ts'
import { deleteAction, editAction } from '#kit/actions/usual-actions.ts'
import type { Crumb } from '#kit/page/breadcrumb.tsx'
import { toSim } from './public/sim-link.tsx'

export const SIMS = linkOptions({ to: '/management/sims' })

export function simCrumbs(sim?: Sim): Crumb[] {
  const list = { label: 'SIMs', link: SIMS }
  return sim ? [list, { label: sim.reference, link: toSim(sim.simId) }] : [list]
}

export function simActions({ simId, can }: Sim): Action[] {
  const params = { simId }
  return [
    editAction(can.edit, linkOptions({ to: '/management/sim/$simId/edit', params })),
    deleteAction(can.delete, linkOptions({ to: '/management/sim/$simId/delete', params })),
  ]
}
