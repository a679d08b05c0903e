import type { ReactNode } from 'react'
import {
  DELIVERY_STATUS_LABELS,
  type DeliveryStatus,
  WEBHOOK_STATE_LABELS,
  type WebhookDelivery,
  type WebhookState,
} from '#contracts/webhooks.ts'
import { StatusBadge, type Tone } from '#kit/page/status-badge.tsx'

const STATE_TONES: Record<WebhookState, Tone> = {
  on: 'good',
  failing: 'warning',
  paused: 'neutral',
  disabled: 'bad',
}
const DELIVERY_TONES: Record<DeliveryStatus, Tone> = {
  waiting: 'info',
  delivered: 'good',
  failed: 'bad',
  skipped: 'neutral',
}

export function StateBadge({ state }: { state: WebhookState }): ReactNode {
  return <StatusBadge tone={STATE_TONES[state]}>{WEBHOOK_STATE_LABELS[state]}</StatusBadge>
}

export function DeliveryBadge({ delivery: { status, attempts } }: { delivery: WebhookDelivery }): ReactNode {
  if (status === 'waiting' && attempts.at(-1)?.problem)
    return <StatusBadge tone="warning">Waiting to retry</StatusBadge>
  return <StatusBadge tone={DELIVERY_TONES[status]}>{DELIVERY_STATUS_LABELS[status]}</StatusBadge>
}
