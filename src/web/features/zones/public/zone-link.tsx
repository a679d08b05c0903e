import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import type { Destination } from '#kit/page/links.tsx'
import { RecordLink } from '#kit/page/record-link.tsx'

export const toZone = (zoneId: string): Destination =>
  linkOptions({ to: '/administration/zone/$zoneId', params: { zoneId } })

export function ZoneLink({ zoneId, name }: { zoneId: string; name: string | null }): ReactNode {
  return <RecordLink needs="ZONE_READ" link={toZone(zoneId)} name={name} />
}
