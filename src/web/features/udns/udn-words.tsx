import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { ListCheck, PlusLg, Printer, UpcScan } from 'react-bootstrap-icons'
import { STOCK_STATE_LABELS } from '#contracts/stockroom.ts'
import { type UdnDevice, udnBatchApi } from '#contracts/udns.ts'
import type { DeviceType } from '#domain/hardware/device-types.ts'
import { DEVICE_TYPE_LABELS } from '#domain/hardware/device-types.ts'
import { UDN_STATUS_LABELS, type UdnStatus } from '#domain/hardware/udn-status.ts'
import type { Action } from '#kit/actions/action.ts'
import { type PickerProps, RecordPicker } from '#kit/form/record-picker.tsx'
import { formatNumber } from '#kit/page/format.ts'
import { StatusBadge, type Tone } from '#kit/page/status-badge.tsx'

export const UDN_CRUMBS = [{ label: 'UDN devices', link: linkOptions({ to: '/vendor/udn-devices' }) }]

export function generateAction(deviceType?: DeviceType): Action {
  const link = linkOptions({ to: '/vendor/udn-devices/generate', search: { deviceType } })
  return { label: 'Generate UDNs', icon: PlusLg, prominence: 'primary', link }
}

export function labelsAction(search: { udnBatchId?: string; udn?: string }): Action {
  const link = linkOptions({ to: '/vendor/udn-devices/generate-labels', search })
  return { label: search.udn ? 'Print its label' : 'Print labels', icon: Printer, prominence: 'button', link }
}

export function statusAction(udn?: string): Action {
  const link = linkOptions({ to: '/vendor/udn-devices/bulk-status-update', search: { udn } })
  return { label: 'Update status', icon: ListCheck, prominence: 'button', link }
}

export const LOOK_UP: Action = {
  label: 'Look up a UDN',
  icon: UpcScan,
  prominence: 'button',
  link: linkOptions({ to: '/vendor/udn-devices/lookup' }),
}

const TONES: Record<UdnStatus, Tone> = {
  generated: 'neutral',
  manufactured: 'info',
  tested: 'good',
  dispatched: 'good',
  returned: 'warning',
  scrapped: 'bad',
}

export function UdnStatusBadge({ status }: { status: UdnStatus }): ReactNode {
  return <StatusBadge tone={TONES[status]}>{UDN_STATUS_LABELS[status]}</StatusBadge>
}

export function describeHolder({ holderName, stockState }: UdnDevice): string | null {
  return stockState && `${holderName} (${STOCK_STATE_LABELS[stockState].toLowerCase()})`
}

export function BatchPicker({ deviceType, ...props }: PickerProps & { deviceType?: DeviceType }): ReactNode {
  return (
    <RecordPicker
      label="Batch"
      api={udnBatchApi}
      idKey="udnBatchId"
      only={{ deviceType }}
      describe={(it) => ({
        label: `Batch ${it.batchNumber}`,
        detail: `${formatNumber(it.quantity)} × ${DEVICE_TYPE_LABELS[it.deviceType]}, from ${it.firstUdn}`,
      })}
      {...props}
    />
  )
}
