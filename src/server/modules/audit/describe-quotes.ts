import { isDeepStrictEqual } from 'node:util'
import type { Change } from '#contracts/audit.ts'
import type { Choices } from '#domain/quotes/quote.ts'
import type { AuditValues } from '#platform/database/tables.ts'

const CHOICE_LABELS: Record<keyof Choices, string> = {
  cabling: 'Cabling',
  leftOutDoorIds: 'Doors to quote for',
  newDoors: 'New doors',
  fobsPerArea: 'Fobs for each area',
  spareFobs: 'Spare fobs',
  adjustments: 'Quantities',
}

/** Which of a quote's choices differ, but not how: they can name another client's doors and areas. */
export function describeQuoteChoices(before: AuditValues, after: AuditValues): Change[] {
  const [old, now] = [before.choices, after.choices] as (Choices | undefined)[]
  if (!old || !now) return []
  const changed = (Object.keys(CHOICE_LABELS) as (keyof Choices)[])
    .filter((key) => !isDeepStrictEqual(old[key], now[key]))
    .map((key) => CHOICE_LABELS[key])
  return changed.length > 0 ? [{ field: 'Choices changed', before: null, after: changed.join(', ') }] : []
}
