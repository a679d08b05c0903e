import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import type { Destination } from '#kit/page/links.tsx'
import { RecordLink } from '#kit/page/record-link.tsx'

export const toDoorGroup = (doorGroupId: string): Destination =>
  linkOptions({ to: '/administration/door-group/$doorGroupId', params: { doorGroupId } })

export function DoorGroupLink({ doorGroupId, name }: { doorGroupId: string; name: string }): ReactNode {
  return <RecordLink needs="DOORGROUP_READ" link={toDoorGroup(doorGroupId)} name={name} />
}
