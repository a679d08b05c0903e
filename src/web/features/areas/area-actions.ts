import { linkOptions } from '@tanstack/react-router'
import {
  ArrowLeftRight,
  ArrowsMove,
  CalendarEvent,
  Download,
  Key,
  ListOl,
  People,
  PlusLg,
  UpcScan,
} from 'react-bootstrap-icons'
import type { Area } from '#contracts/areas.ts'
import { blockApi } from '#contracts/blocks.ts'
import { exportOf } from '#contracts/core/exports.ts'
import { transferApi } from '#contracts/transfer.ts'
import { useAreaAccessAction } from '#features/area-access/public/area-access-action.ts'
import { useSystemActions } from '#features/systems/public/system-actions.ts'
import type { Action } from '#kit/actions/action.ts'
import { download } from '#kit/actions/download.ts'
import { addAction, deleteAction, editAction } from '#kit/actions/usual-actions.ts'
import { useCan, useCurrentUser } from '#kit/api/session.ts'

export function useAddSite(): Action {
  const can = useCan()
  const { siteIds } = useCurrentUser()
  const link = linkOptions({ to: '/administration/area/create' })
  return addAction('Add a site', can('AREA_ADD') && !siteIds, link)
}

export function useAreaActions(): (area: Area) => Action[] {
  const can = useCan()
  const systemActionsOf = useSystemActions()
  const areaAccessAction = useAreaAccessAction()
  return ({ areaId, siteId, parentAreaId, canHaveSubAreas, subAreaCount, activationCount, can: rights }) => [
    {
      label: 'Add a sub-area',
      icon: PlusLg,
      prominence: 'button',
      allowed: canHaveSubAreas && can('AREA_ADD'),
      link: linkOptions({ to: '/administration/area/create', search: { parentAreaId: areaId } }),
    },
    {
      label: 'Add many sub-areas',
      icon: ListOl,
      prominence: subAreaCount + activationCount === 0 ? 'button' : undefined,
      allowed: canHaveSubAreas && can('AREA_ADD'),
      link: linkOptions({ to: '/administration/area/$areaId/bulk-create', params: { areaId } }),
    },
    {
      label: 'Issue fobs to sub-areas',
      icon: Key,
      allowed: subAreaCount > 0 && can(...blockApi.createTokens.access),
      link: linkOptions({ to: '/administration/area/$areaId/create-tokens', params: { areaId } }),
    },
    {
      label: 'Activate its fobs to a group',
      icon: People,
      allowed: can(...blockApi.groupActivate.access),
      link: linkOptions({ to: '/administration/area/$areaId/group-activate', params: { areaId } }),
    },
    {
      label: 'Export which fob goes where',
      icon: Download,
      allowed: subAreaCount > 0 && can('FOB_READ'),
      run: () => download(exportOf(blockApi.homeFobs), { areaId, format: 'xlsx' }, 'Export failed'),
    },
    areaAccessAction({ areaId }),
    ...Object.values(systemActionsOf({ areaId, siteId })),
    {
      label: 'Scan UDNs',
      icon: UpcScan,
      allowed: can('CONTROLLER_ADD', 'CONTROLLER_EDIT'),
      link: linkOptions({ to: '/administration/area/$areaId/scan-udns', params: { areaId } }),
    },
    editAction(rights.edit, linkOptions({ to: '/administration/area/$areaId/edit', params: { areaId } })),
    {
      label: 'Move this area',
      icon: ArrowsMove,
      allowed: rights.edit && parentAreaId !== null,
      link: linkOptions({ to: '/administration/area/$areaId/move', params: { areaId } }),
    },
    {
      label: 'Choose its holidays',
      icon: CalendarEvent,
      allowed: rights.edit && parentAreaId === null && can('TIMEPROFILE_READ'),
      link: linkOptions({ to: '/administration/area/$areaId/holiday-calendar', params: { areaId } }),
    },
    {
      label: 'Transfer to another client',
      icon: ArrowLeftRight,
      allowed: parentAreaId === null && can(...transferApi.transfer.access),
      link: linkOptions({ to: '/management/system/transfer', search: { baseAreaId: areaId } }),
    },
    deleteAction(
      rights.delete,
      linkOptions({ to: '/administration/area/$areaId/delete', params: { areaId } }),
    ),
  ]
}
