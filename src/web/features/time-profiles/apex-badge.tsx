import type { ReactNode } from 'react'
import { StatusBadge } from '#kit/page/status-badge.tsx'

export const APEX_RULE =
  'Older APEX door-entry systems hold one period, on consecutive days from Monday to Sunday.'

export function ApexBadge({ compatible }: { compatible: boolean }): ReactNode {
  return compatible ? (
    <StatusBadge tone="good">APEX-compatible</StatusBadge>
  ) : (
    <StatusBadge tone="neutral">Not APEX-compatible</StatusBadge>
  )
}
