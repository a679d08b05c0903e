import { linkOptions } from '@tanstack/react-router'
import { Pencil, PlusLg, Trash } from 'react-bootstrap-icons'
import type { Area } from '#contracts/areas.ts'
import type { Action } from '#kit/actions/action.ts'
import { useCan, useCurrentUser } from '#kit/api/session.ts'
import type { Crumb } from '#kit/page/breadcrumb.tsx'
import { toArea } from './public/area-link.tsx'

const LIST: Crumb = { label: 'Sites and areas', link: linkOptions({ to: '/administration/areas' }) }

/** The list, then each of these areas. */
export function areaCrumbs(...areas: Pick<Area, 'areaId' | 'name'>[]): Crumb[] {
  return [LIST, ...areas.map(({ areaId, name }) => ({ label: name, link: toArea(areaId) }))]
}

export function useAddSite(): Action {
  const can = useCan()
  const { siteIds } = useCurrentUser()
  const link = linkOptions({ to: '/administration/area/create' })
  return {
    label: 'Add a site',
    icon: PlusLg,
    prominence: 'primary',
    allowed: can('AREA_ADD') && !siteIds,
    link,
  }
}

export function useAreaActions(): (area: Area) => Action[] {
  const can = useCan()
  return ({ areaId, canHaveSubAreas, can: rights }) => [
    {
      label: 'Add a sub-area',
      icon: PlusLg,
      prominence: 'button',
      allowed: canHaveSubAreas && can('AREA_ADD'),
      link: linkOptions({ to: '/administration/area/create', search: { parentAreaId: areaId } }),
    },
    {
      label: 'Edit',
      icon: Pencil,
      prominence: 'button',
      allowed: rights.edit,
      link: linkOptions({ to: '/administration/area/$areaId/edit', params: { areaId } }),
    },
    {
      label: 'Delete',
      icon: Trash,
      danger: true,
      allowed: rights.delete,
      link: linkOptions({ to: '/administration/area/$areaId/delete', params: { areaId } }),
    },
  ]
}
