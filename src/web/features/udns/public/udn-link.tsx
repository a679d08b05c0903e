import type { ReactNode } from 'react'
import type { DeviceType } from '#domain/hardware/device-types.ts'
import { Mono } from '#kit/page/facts.tsx'
import { TextLink } from '#kit/page/links.tsx'

export function UdnLink({ udn }: { udn: string }): ReactNode {
  return (
    <TextLink to="/vendor/udn-devices/lookup" search={{ udn }} inherit>
      <Mono>{udn}</Mono>
    </TextLink>
  )
}

interface BatchLinkProps {
  batch: { deviceType: DeviceType; udnBatchId: string | null; batchNumber: number | null }
}

export function BatchLink({ batch: { deviceType, udnBatchId, batchNumber } }: BatchLinkProps): ReactNode {
  if (!udnBatchId) return 'Not generated here'
  return (
    <TextLink
      to="/vendor/udn-devices/type/$deviceType"
      params={{ deviceType }}
      search={{ udnBatchId }}
      inherit
    >
      Batch {batchNumber}
    </TextLink>
  )
}
