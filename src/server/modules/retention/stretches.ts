import { daysOf, type KindOfHistory, type Periods } from '#domain/history/retention.ts'
import { addMs, DAY_MS } from '#platform/clock.ts'
import type { Platform } from '#platform/platform.ts'
import type { Expiring } from '#platform/records/expiring.ts'

export const LONG_AGO = '1970-01-01T00:00:00.000Z'

export function allExpiring({ manifests }: Platform): Expiring[] {
  return manifests.flatMap((manifest) => manifest.expiring ?? [])
}

/** Rows from before it have expired. Nothing, if they are kept for ever. */
export function cutOffOf(periods: Periods, kind: KindOfHistory, now: string): string | undefined {
  const days = daysOf(periods, kind)
  return days === null ? undefined : addMs(now, -days * DAY_MS)
}
