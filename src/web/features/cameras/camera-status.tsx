import type { ReactNode } from 'react'
import { CameraVideoOff } from 'react-bootstrap-icons'
import type { Camera } from '#contracts/cameras.ts'
import { CAMERA_FAULTS, type CameraFault } from '#domain/cameras/faults.ts'
import type { Quality } from '#domain/cameras/streams.ts'
import { StatusBadge } from '#kit/page/status-badge.tsx'
import { Warning } from '#kit/page/warning.tsx'

export const STREAM_WORDS: Record<Quality, { label: string; use: string }> = {
  high: { label: 'High path', use: 'For the sharp live view.' },
  mid: { label: 'Mid path', use: 'For the stills of events.' },
  low: { label: 'Low path', use: 'For the live view.' },
}

export function FaultBadge({ fault }: { fault: CameraFault | null }): ReactNode {
  if (!fault) return <StatusBadge tone="good">Working</StatusBadge>
  return <StatusBadge tone="warning">{CAMERA_FAULTS[fault].title}</StatusBadge>
}

export function CameraStatus({ camera: { fault, lastAskedAt } }: { camera: Camera }): ReactNode {
  if (!fault && !lastAskedAt) return <StatusBadge tone="neutral">Not tried yet</StatusBadge>
  return <FaultBadge fault={fault} />
}

export function FaultAlert({ fault }: { fault: CameraFault }): ReactNode {
  const { title, advice } = CAMERA_FAULTS[fault]
  return (
    <Warning icon={<CameraVideoOff aria-hidden />} title={title}>
      {advice}
    </Warning>
  )
}
