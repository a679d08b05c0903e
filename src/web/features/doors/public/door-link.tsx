import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import type { Destination } from '#kit/page/links.tsx'
import { RecordLink } from '#kit/page/record-link.tsx'

export const toDoor = (doorId: string): Destination =>
  linkOptions({ to: '/management/door/$doorId', params: { doorId } })

export function DoorLink({ doorId, name }: { doorId: string | null; name: string | null }): ReactNode {
  return <RecordLink needs="DOOR_READ" link={doorId && toDoor(doorId)} name={name} />
}
