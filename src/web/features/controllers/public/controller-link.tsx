import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import type { Destination } from '#kit/page/links.tsx'
import { RecordLink } from '#kit/page/record-link.tsx'

export const toController = (controllerId: string): Destination =>
  linkOptions({ to: '/management/controller/$controllerId', params: { controllerId } })

export function ControllerLink({
  controllerId,
  name,
}: {
  controllerId: string | null
  name: string | null
}): ReactNode {
  return <RecordLink needs="CONTROLLER_READ" link={controllerId && toController(controllerId)} name={name} />
}
