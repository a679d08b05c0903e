import type { ReactNode } from 'react'
import type { Erasure } from '#contracts/privacy.ts'
import { countOf } from '#kit/page/format.ts'
import { StatusBadge } from '#kit/page/status-badge.tsx'

export function ErasureState({ erasure: { state, waitingFor } }: { erasure: Erasure }): ReactNode {
  if (state === 'done') return <StatusBadge tone="good">Done</StatusBadge>
  if (state === 'erasing') return <StatusBadge tone="info">Erasing</StatusBadge>
  return <StatusBadge tone="warning">Waiting for {countOf(waitingFor.length, 'controller')}</StatusBadge>
}
