import { linkOptions } from '@tanstack/react-router'
import type { Area } from '#contracts/areas.ts'
import type { Crumb } from '#kit/page/breadcrumb.tsx'
import { toArea } from './area-link.tsx'

const LIST: Crumb = { label: 'Sites and areas', link: linkOptions({ to: '/administration/areas' }) }

/** The list, then each of these areas. */
export function areaCrumbs(...areas: Pick<Area, 'areaId' | 'name'>[]): Crumb[] {
  return [LIST, ...areas.map(({ areaId, name }) => ({ label: name, link: toArea(areaId) }))]
}
