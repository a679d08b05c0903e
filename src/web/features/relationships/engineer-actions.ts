import { linkOptions } from '@tanstack/react-router'
import { ArrowRepeat, XCircle } from 'react-bootstrap-icons'
import {
  type Appointment,
  engineerApi,
  type Relationship,
  relationshipApi,
} from '#contracts/relationships.ts'
import type { Action } from '#kit/actions/action.ts'
import { confirmThen } from '#kit/actions/confirm.tsx'
import { addAction } from '#kit/actions/usual-actions.ts'
import { call } from '#kit/api/call.ts'
import { useCan } from '#kit/api/session.ts'
import type { Crumb } from '#kit/page/breadcrumb.tsx'
import { countOf } from '#kit/page/format.ts'
import type { Destination } from '#kit/page/links.tsx'

export const INSTALLERS: Crumb = { label: 'Installers', link: linkOptions({ to: '/settings/engineers' }) }

export function toEngineer(engineerId: string): Destination {
  return linkOptions({ to: '/settings/engineer/$engineerId', params: { engineerId } })
}

export function useGrantAccess(search: { installerId?: string; siteId?: string } = {}): Action {
  return addAction(
    'Appoint an installer',
    useCan()('RELATIONSHIP_ADD'),
    linkOptions({ to: '/settings/engineer/grant-access', search }),
  )
}

export function removeAccessAction({
  relationshipId,
  otherClientName,
  fobCount,
  kind,
  can,
}: Relationship): Action {
  const fobs = fobCount > 0 ? ` ${countOf(fobCount, 'fob')} of its own will be disabled.` : ''
  const users =
    kind === 'managing'
      ? ' Any users that it added to your client stay, so look through Users afterwards.'
      : ''
  return {
    label: 'Remove access',
    icon: XCircle,
    danger: true,
    allowed: can.delete,
    run: () =>
      confirmThen({
        title: `Remove ${otherClientName}`,
        body: `Its users will be shut out at once, even from pages that they have open.${fobs} Your residents' fobs are not affected.${users}`,
        confirmLabel: 'Remove access',
        doneLabel: 'Access removed',
        danger: true,
        run: () => call(relationshipApi.end, { relationshipId }),
      }),
  }
}

export function useAppointmentActions(installerName: string): (appointment: Appointment) => Action[] {
  const can = useCan()
  return ({ siteId: areaId, siteName }) => [
    {
      label: 'Renew',
      icon: ArrowRepeat,
      prominence: 'button',
      allowed: can('RELATIONSHIP_EDIT'),
      link: linkOptions({ to: '/administration/area/$areaId/renew-engineer', params: { areaId } }),
    },
    {
      label: 'Remove from this site',
      icon: XCircle,
      danger: true,
      allowed: can('RELATIONSHIP_DELETE'),
      run: () =>
        confirmThen({
          title: `Remove ${installerName} from ${siteName}`,
          body: "It will lose the site at once, and its own fobs will stop working there. Your residents' fobs are not affected.",
          confirmLabel: 'Remove',
          doneLabel: 'Removed',
          danger: true,
          run: () => call(engineerApi.revokeFromArea, { areaId }),
        }),
    },
  ]
}
