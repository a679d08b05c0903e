import type { DeviceEvent } from '#contracts/agent-events.ts'
import { eventsStored } from '#contracts/events.ts'
import { isAnyOf } from '#platform/database/columns.ts'
import { insertRows } from '#platform/database/many-rows.ts'
import { turnOf } from '#platform/database/take-turn.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { signal } from '#platform/live/signals.ts'
import { event as eventTable } from '#schema/by-hand/event.ts'
import { controller } from '#schema/hardware.ts'
import { type Arrival, describeEvents } from './describe-events.ts'
import { Holders } from './holders.ts'
import { loadPlaces, type Places } from './places.ts'

/** Carries the client's id. */
export const eventsCommitted = signal<string>('events-committed')
/** Sent in its place for each batch of an agent's backlog. */
export const backlogCommitted = signal<string>('backlog-committed')

export async function storeEvents(
  work: ClientWork,
  arrivals: readonly Arrival[],
  holders: Holders,
  { isBacklog = false } = {},
): Promise<void> {
  if (arrivals.length === 0) return
  const events = await describeEvents(work, arrivals, holders)
  // Ids are drawn in turn, so that "every event after this id" misses none of a client's.
  await insertRows(work.db, eventTable, events, { lock: turnOf(work.clientId, 'events') })

  for (const siteId of new Set(events.map((it) => it.siteId)))
    work.publish(eventsStored, { siteId }, { siteId })
  work.signal(isBacklog ? backlogCommitted : eventsCommitted, work.clientId)
}

/** Nothing, unless its controller is among these. A door that is not loses only its name. */
export function locate(event: DeviceEvent, places: Places, receivedAt: string): Arrival | undefined {
  const atController = places.get(event.controllerId)
  if (atController?.controllerId !== event.controllerId) return undefined
  if (!event.doorId) return { event, place: atController, receivedAt }

  const atDoor = places.get(event.doorId)
  if (atDoor?.doorId === event.doorId) return { event, place: atDoor, receivedAt }
  return { event, place: atController, receivedAt, note: 'Its door has since been moved or deleted' }
}

/** For events that come from no journal. Each counts as received when it happened. */
export async function recordEvents(
  work: ClientWork,
  events: readonly DeviceEvent[],
  holders = new Holders(),
): Promise<void> {
  if (events.length === 0) return
  const controllerIds = [...new Set(events.map((it) => it.controllerId))]
  const places = await loadPlaces(work, isAnyOf(controller.controllerId, controllerIds))
  await storeEvents(
    work,
    events.flatMap((event) => locate(event, places, event.at) ?? []),
    holders,
  )
}
