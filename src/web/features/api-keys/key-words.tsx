import type { ReactNode } from 'react'
import type { ApiKey } from '#contracts/api-keys.ts'
import { StatusBadge, type Tone } from '#kit/page/status-badge.tsx'

const STATES: Record<ApiKey['state'], { tone: Tone; label: string }> = {
  active: { tone: 'good', label: 'Active' },
  expired: { tone: 'neutral', label: 'Expired' },
  stopped: { tone: 'bad', label: 'Stopped' },
}

export function KeyState({ state }: Pick<ApiKey, 'state'>): ReactNode {
  return <StatusBadge tone={STATES[state].tone}>{STATES[state].label}</StatusBadge>
}

export function describeSites({ sites, isOwnerLimited }: ApiKey): string {
  if (!sites) return isOwnerLimited ? "Its owner's sites" : 'Every site'
  const names = sites.map(({ name, isDormant }) =>
    isDormant ? `${name} (its owner no longer has it)` : name,
  )
  return names.join(', ') || 'None'
}
