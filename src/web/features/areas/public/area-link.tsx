import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import type { Destination } from '#kit/page/links.tsx'
import { RecordLink } from '#kit/page/record-link.tsx'

export const toArea = (areaId: string): Destination =>
  linkOptions({ to: '/administration/area/$areaId', params: { areaId } })

export function AreaLink({ areaId, name }: { areaId: string | null; name: string | null }): ReactNode {
  return <RecordLink needs="AREA_READ" link={areaId && toArea(areaId)} name={name} />
}
