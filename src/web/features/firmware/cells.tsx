import type { ReactNode } from 'react'
import type { FirmwareDevice } from '#contracts/firmware.ts'
import { CHANNEL_LABELS, type Channel } from '#domain/hardware/firmware.ts'
import { Detail } from '#kit/page/facts.tsx'
import { StatusBadge, type Tone } from '#kit/page/status-badge.tsx'

const CHANNEL_TONES: Record<Channel, Tone> = { internal: 'neutral', beta: 'warning', stable: 'good' }

export function ChannelBadge({ channel }: { channel: Channel }): ReactNode {
  return <StatusBadge tone={CHANNEL_TONES[channel]}>{CHANNEL_LABELS[channel]}</StatusBadge>
}

export function DeviceCell(
  device: Pick<FirmwareDevice, 'deviceName' | 'siteName' | 'controllerName'>,
): ReactNode {
  return (
    <>
      <div>{device.deviceName}</div>
      <Detail>{[device.siteName, device.controllerName].filter(Boolean).join(' / ')}</Detail>
    </>
  )
}
