import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import type { SystemPart } from '#contracts/systems.ts'
import { toCommDevice } from '#features/comm-devices/public/comm-device-link.tsx'
import { toController } from '#features/controllers/public/controller-link.tsx'
import { toDoor } from '#features/doors/public/door-link.tsx'
import { toNode } from '#features/nodes/public/node-link.tsx'
import { toReader } from '#features/wiring/public/reader-link.ts'
import { type Destination, TextLink } from '#kit/page/links.tsx'

export function toPart({ partId: id, kind, nodeType }: SystemPart): Destination {
  if (nodeType) return toNode(id, nodeType)
  switch (kind) {
    case 'comm-device':
      return toCommDevice(id)
    case 'door':
      return toDoor(id)
    case 'reader':
      return toReader(id)
    case 'input':
      return linkOptions({ to: '/management/input/$inputId', params: { inputId: id } })
    case 'output':
      return linkOptions({ to: '/management/output/$outputId', params: { outputId: id } })
    default:
      return toController(id)
  }
}

/** Whoever is shown a part may open it. */
export function PartLink({ part }: { part: SystemPart }): ReactNode {
  return <TextLink {...toPart(part)}>{part.name}</TextLink>
}
