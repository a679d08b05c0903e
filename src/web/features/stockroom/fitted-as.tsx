import type { ReactNode } from 'react'
import type { StockItem } from '#contracts/stockroom.ts'
import type { NodeType } from '#domain/hardware/device-types.ts'
import { CommDeviceLink } from '#features/comm-devices/public/comm-device-link.tsx'
import { ControllerLink } from '#features/controllers/public/controller-link.tsx'
import { NodeLink } from '#features/nodes/public/node-link.tsx'
import { toReader } from '#features/wiring/public/reader-link.ts'
import { RecordLink } from '#kit/page/record-link.tsx'

export function FittedAs({ item: { fitting, type } }: { item: StockItem }): ReactNode {
  if (!fitting) return null
  const { record, id, name } = fitting
  if (record === 'comm-device') return <CommDeviceLink commDeviceId={id} name={name} />
  if (record === 'controller') return <ControllerLink controllerId={id} name={name} />
  if (record === 'node') return <NodeLink nodeId={id} type={type as NodeType} name={name} />
  return <RecordLink needs="CONTROLLER_READ" link={toReader(id)} name={name} />
}
