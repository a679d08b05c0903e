import { faultOfWindow, type Window, withTimes } from '#domain/invitations/window.ts'
import { DEFAULT_TIME_ZONE, localDateTimeAt } from '#domain/time/time-zones.ts'
import { instantOf } from '#domain/time/wall-clock.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { invalid } from '#platform/errors.ts'
import { findRow } from '#platform/records/references.ts'
import { area } from '#schema/sites.ts'
import type { InvitationRow } from './invitation-store.ts'

type Span = Pick<InvitationRow, 'startsAt' | 'endsAt'>

export function windowOf({ startsAt, endsAt }: Span, timeZone: string): Window {
  return { validFrom: localDateTimeAt(startsAt, timeZone), validTo: localDateTimeAt(endsAt, timeZone) }
}

/**
 * The instants of a new window, or of an edited one. Once it has begun its start stays put, or a series of edits could
 * roll one link on for ever.
 */
export async function spanFor(
  work: ClientWork,
  siteId: string,
  given: { validFrom?: string | null | undefined; validTo?: string | undefined },
  before?: Span,
): Promise<Span> {
  const { now } = work
  const timeZone = (await findRow(work, area, siteId)).timeZone ?? DEFAULT_TIME_ZONE
  const hasBegun = before !== undefined && before.startsAt <= now
  const startsNow = !before || (given.validFrom === null && !hasBegun)
  const base = { endsAt: before?.endsAt ?? now, startsAt: startsNow ? now : before.startsAt }
  const held = windowOf(base, timeZone)
  const window = withTimes({
    validFrom: given.validFrom ?? held.validFrom,
    validTo: given.validTo ?? held.validTo,
  })
  if (hasBegun && window.validFrom !== held.validFrom)
    throw invalid('validFrom', 'It has begun, so its start cannot be changed')
  const fault = faultOfWindow(window)
  if (fault) throw invalid('validTo', fault)

  // A time that has not changed keeps its instant, as the clocks may show that time twice.
  const startsAt = window.validFrom === held.validFrom ? base.startsAt : instantOf(window.validFrom, timeZone)
  const endsAt = window.validTo === held.validTo ? base.endsAt : instantOf(window.validTo, timeZone)
  if (endsAt <= now) throw invalid('validTo', 'That time has already passed')
  return { startsAt, endsAt }
}
