import { and, eq, gt, inArray } from 'drizzle-orm'
import { FOB_PIN_LIMIT, PinGuard } from '#domain/access/pin-guard.ts'
import { pinKeyFor } from '#modules/credentials/index.ts'
import { addMs, MINUTE_MS } from '#platform/clock.ts'
import { takeTurn } from '#platform/database/take-turn.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { tooMany } from '#platform/errors.ts'
import { event } from '#schema/by-hand/event.ts'
import { digestPin } from '#system/pin-digest.ts'

/**
 * The digest to compare, unless this fob is paused at this door. The log is the count, as a refusal is logged in the
 * transaction that judged it.
 */
export async function digestOfAttempt(
  work: ClientWork,
  fobId: string,
  doorId: string,
  pin: string,
): Promise<string> {
  const { windowMs, pauseMs } = FOB_PIN_LIMIT
  await takeTurn(work, `PIN of ${fobId}`)
  const attempts = await work.db
    .select({ at: event.dateTime, granted: event.granted })
    .from(event)
    .where(
      and(
        eq(event.fobId, fobId),
        eq(event.doorId, doorId),
        inArray(event.reason, ['wrong-pin', 'granted']),
        gt(event.dateTime, addMs(work.now, -windowMs - pauseMs)),
      ),
    )
    .orderBy(event.eventId)
  const guard = new PinGuard(FOB_PIN_LIMIT)
  for (const { at, granted } of attempts) {
    if (granted) guard.forgive(fobId)
    else guard.fail(fobId, Date.parse(at))
  }
  // This transaction may have begun before the one whose turn it waited for.
  const atMs = Math.max(...[work.now, ...attempts.map((it) => it.at)].map((it) => Date.parse(it)))
  if (guard.isPaused(fobId, atMs))
    throw tooMany(`Too many wrong PINs. Try again in ${pauseMs / MINUTE_MS} minutes`, pauseMs)
  return digestPin(pinKeyFor(work.secrets, work.clientId), pin)
}
