import { type DoorEvent, LIVE_LOG_LENGTH } from '#contracts/events.ts'

/** The latest events in the order that they were received, newest first, each once. */
export function mergeLog(held: readonly DoorEvent[], fetched: readonly DoorEvent[]): DoorEvent[] {
  // Those already held keep their identity, so that their rows are not drawn again.
  const byId = new Map([...fetched, ...held].map((event) => [event.eventId, event]))
  return [...byId.values()].toSorted((a, b) => b.eventId - a.eventId).slice(0, LIVE_LOG_LENGTH)
}
