import { and, eq } from 'drizzle-orm'
import {
  type DeviceEvent,
  deviceEvent,
  type JournalEntry,
  MAX_EVENTS_IN_BATCH,
} from '#contracts/agent-events.ts'
import { placeInTime } from '#domain/events/event-time.ts'
import type { EventType } from '#domain/events/event-types.ts'
import { advance, type JournalProgress } from '#domain/events/journal-progress.ts'
import { addSequence, type SequenceRange } from '#domain/events/sequence-ranges.ts'
import { planned } from '#platform/database/planned.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { only } from '#platform/errors.ts'
import { batchesOf } from '#platform/pacing.ts'
import type { Platform } from '#platform/platform.ts'
import { journal } from '#schema/events.ts'
import { isServedBy } from '#schema/fleet.ts'
import { consumeChunk } from './consumers.ts'
import type { Arrival } from './describe-events.ts'
import { type Handover, handoverAfter, withNewIds } from './earlier-owners.ts'
import { Holders } from './holders.ts'
import { loadPlaces, type Places } from './places.ts'
import { rollup } from './rollup.ts'
import { locate, recordEvents, storeEvents } from './store-events.ts'

const REUSE_HOLDERS_MS = 30_000
const SERVER_ONLY = new Set<EventType>(['controller-offline', 'controller-online', 'unreadable'])

export interface Batch {
  deviceId: string
  siteId: string
  journalId: string
  hasMore?: boolean | undefined
  /** With no event where it could not be understood. */
  entries: { sequence: number; event: DeviceEvent | undefined }[]
}

interface Taken {
  /** All that were new, by the ids that the present owner knows. */
  arrivals: Arrival[]
  /** Those that were stored. */
  own: Arrival[]
  /** The rest, as they came. They happened before the site changed hands, and are for the caller to pass back. */
  earlier: Arrival[]
  hasWrongClock: boolean
}

/** Done before the transaction, so that it overlaps the database's work on the batch before. */
export function checkEntries(entries: readonly JournalEntry[]): Batch['entries'] {
  return entries.map(({ sequence, event }) => {
    const checked = deviceEvent.safeParse(event).data
    return { sequence, event: checked && !SERVER_ONLY.has(checked.type) ? checked : undefined }
  })
}

const isLarge = (arrivals: readonly Arrival[]): boolean => arrivals.length > MAX_EVENTS_IN_BATCH / 2

/** Takes in the batches of one connection, one at a time. */
export class Intake {
  #backlog: { holders: Holders; since: string } | undefined
  #isCatchingUp = false

  /** Stores those of the events that have not been received before. */
  async ingest(work: ClientWork, batch: Batch, handovers: readonly Handover[] = []): Promise<Taken> {
    const { db, now } = work
    const { received, progress: previous } = await lockJournal(work, batch)
    const gapsBefore = Math.max(received.length - 1, 0)
    const fresh = batch.entries.filter(({ sequence }) => addSequence(received, sequence))
    if (fresh.length === 0) return { arrivals: [], own: [], earlier: [], hasWrongClock: false }

    const places = await loadPlaces(work, isServedBy(batch.deviceId))
    const located = fresh.flatMap((entry) => arrivalOf(entry, places, now) ?? [])
    const earlier = located.filter((arrival) => handoverAfter(arrival, handovers))
    const arrivals = handovers.length > 0 ? located.map((arrival) => withNewIds(arrival, handovers)) : located
    const own = arrivals.filter((arrival) => !handoverAfter(arrival, handovers))
    const isThisJournal = and(eq(journal.deviceId, batch.deviceId), eq(journal.journalId, batch.journalId))
    const latest = fresh.at(-1)?.event
    const { dateTime: reachedAt, clockWrong } = placeInTime(latest?.at ?? now, now)
    const { hasMore = false } = batch
    const progress = advance(previous, {
      heardAt: now,
      reachedAt,
      hasMore,
      gapsBefore,
      gapsAfter: received.length - 1,
    })
    await planned(db.update(journal).set({ received, progress }).where(isThisJournal))
    // A backlog's last batch is part of it, as another agent may be sending one still.
    const isBacklog = this.#isCatchingUp || (hasMore && isLarge(own))
    this.#isCatchingUp = hasMore && isLarge(own)
    await storeEvents(work, own, this.#holdersFor(own, now), { isBacklog })
    return { arrivals, own, earlier, hasWrongClock: clockWrong }
  }

  /** A backlog is the same residents again and again. What was looked up after an event happened is new enough for it. */
  #holdersFor(arrivals: readonly Arrival[], now: string): Holders {
    const { holders, since } = this.#backlog ?? { since: now }
    const isRecent = Date.parse(now) - Date.parse(since) < REUSE_HOLDERS_MS
    const canReuse = holders && isRecent && arrivals.every(({ event }) => event.at < since)
    const current = canReuse ? { holders, since } : { holders: new Holders(), since: now }
    this.#backlog = isLarge(arrivals) ? current : undefined
    return current.holders
  }
}

/** What has been received of a journal, which no other transaction can add to until the commit. */
async function lockJournal(
  { db, clientId }: ClientWork,
  { deviceId, journalId, siteId }: Batch,
): Promise<{ received: SequenceRange[]; progress: JournalProgress | null }> {
  const lock = db
    .insert(journal)
    .values({ deviceId, journalId, clientId, siteId, received: [] })
    .onConflictDoUpdate({ target: [journal.deviceId, journal.journalId], set: { siteId } })
    .returning({ received: journal.received, progress: journal.progress })
  return only(await planned(lock))
}

/** What cannot be accepted is logged at the device's first controller, if it has any. */
function arrivalOf(
  { sequence, event }: Batch['entries'][number],
  places: Places,
  now: string,
): Arrival | undefined {
  const located = event && locate(event, places, now)
  if (located) return located

  const [place] = places.values()
  const fault = event ? 'was for a controller that the agent does not serve' : 'could not be understood'
  return (
    place && {
      event: { type: 'unreadable', at: now, controllerId: place.controllerId },
      place,
      receivedAt: now,
      note: `The agent's event number ${sequence} ${fault}`,
    }
  )
}

/** Stores past events, oldest first, as if each had been received when it happened. */
export async function ingestHistory(
  platform: Platform,
  clientId: string,
  events: readonly DeviceEvent[],
): Promise<void> {
  const inClient = <T>(run: (work: ClientWork) => Promise<T>): Promise<T> =>
    platform.transactions.asSystem(clientId, run)
  const inOrder = events.toSorted((a, b) => Date.parse(a.at) - Date.parse(b.at))
  const holders = new Holders()
  for (const batch of batchesOf(inOrder, MAX_EVENTS_IN_BATCH))
    await inClient((work) => recordEvents(work, batch, holders))
  await platform.refreshStatistics(['event'])
  for (let hasMore = true; hasMore; ) hasMore = await inClient((work) => consumeChunk(work, rollup))
}
