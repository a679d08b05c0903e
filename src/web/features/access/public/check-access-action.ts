import { linkOptions } from '@tanstack/react-router'
import { ShieldCheck } from 'react-bootstrap-icons'
import type { Action } from '#kit/actions/action.ts'
import { queryClient } from '#kit/api/queries.ts'
import { sessionQuery } from '#kit/api/session.ts'

/** Opens the check with what is known filled in. It is left out for a user who cannot read both fobs and doors. */
export function checkAccessAction(search: { fobId?: string; doorId?: string }): Action {
  const held = queryClient.getQueryData(sessionQuery.queryKey)?.permissions ?? []
  return {
    label: 'Check access',
    icon: ShieldCheck,
    allowed: held.includes('FOB_READ') && held.includes('DOOR_READ'),
    link: linkOptions({ to: '/monitoring/check-access', search }),
  }
}
