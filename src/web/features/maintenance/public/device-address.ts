import { linkOptions } from '@tanstack/react-router'
import type { FleetDevice } from '#contracts/maintenance.ts'
import { NODE_TYPES } from '#domain/hardware/device-types.ts'
import { toCommDevice } from '#features/comm-devices/public/comm-device-link.tsx'
import { toController } from '#features/controllers/public/controller-link.tsx'
import { toNode } from '#features/nodes/public/node-link.tsx'
import { toReader } from '#features/wiring/public/reader-link.ts'
import type { Destination } from '#kit/page/links.tsx'

export function toDevice({ kind, deviceId, deviceType }: FleetDevice): Destination {
  switch (kind) {
    case 'comm-device':
      return toCommDevice(deviceId)
    case 'controller':
      return toController(deviceId)
    case 'reader':
      return toReader(deviceId)
    case 'node': {
      const type = NODE_TYPES.find((it) => it === deviceType)
      return type
        ? toNode(deviceId, type)
        : linkOptions({ to: '/management/node/$nodeId', params: { nodeId: deviceId } })
    }
  }
}
