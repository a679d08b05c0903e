import type { Zone } from '#contracts/zones.ts'
import type { AntiPassback } from '#domain/access/rules.ts'
import { formatNumber } from '#kit/page/format.ts'

export const ANTI_PASSBACK: Record<AntiPassback, { label: string; description: string }> = {
  off: { label: 'Off', description: 'A second entry is like any other.' },
  soft: {
    label: 'Soft',
    description: 'A second entry, with no read out between, is let through and logged.',
  },
  hard: {
    label: 'Hard',
    description:
      'It is refused. Whoever leaves without reading out cannot come back until forgiven or reset.',
  },
}

export function describeOccupancy({ occupancy, maxOccupancy }: Zone): string {
  return formatNumber(occupancy) + (maxOccupancy === null ? '' : ` of ${formatNumber(maxOccupancy)}`)
}
