import type { ZoneNews } from '#contracts/agent.ts'
import { clearedUpTo, type Whereabouts, zoneSituation } from '#domain/access/presence.ts'
import type { Situation, ZoneRules } from '#domain/access/rules.ts'
import type { WallClock } from '#domain/time/wall-clock.ts'
import type { PresenceStore } from './storage/presence-store.ts'

/** Two agents' clocks may be this far apart before the server corrects either. */
const SKEW_MS = 5000

/** Keeps count of who is inside, for all of one agent's controllers, with what the server says of the others. */
export class ZoneKeeper {
  readonly #store: PresenceStore
  readonly #serves: (controllerId: string) => boolean
  /** The zones of which the server is passing on everything. */
  readonly #heardInFull = new Set<string>()

  constructor(store: PresenceStore, serves: (controllerId: string) => boolean) {
    this.#store = store
    this.#serves = serves
  }

  situationFor(zone: ZoneRules, holderId: string, atMs: number, clock: WallClock): Situation['zone'] {
    const holders = this.#store.of(zone.zoneId)
    const clearedMs = clearedUpTo(zone, atMs, clock)
    const counts = (it: Whereabouts | undefined): boolean =>
      it !== undefined && it.inside && it.atMs > clearedMs
    return zoneSituation(zone, {
      alreadyInside: counts(holders.get(holderId)),
      occupancy: zone.maxOccupancy === null ? 0 : [...holders.values()].filter(counts).length,
      isCertain: this.#heardInFull.has(zone.zoneId) || zone.controllerIds.every(this.#serves),
    })
  }

  /** Returns the time to put on it, which is after whatever it follows, even if another clock stamped that. */
  pass({ zoneId, forgivenAt }: ZoneRules, { holderId, inside, atMs: nowMs }: Whereabouts): number {
    const earlier = [this.#store.of(zoneId).get(holderId)?.atMs ?? 0, forgivenAt ? Date.parse(forgivenAt) : 0]
    const atMs = Math.max(nowMs, ...earlier.filter((ms) => ms < nowMs + SKEW_MS).map((ms) => ms + 1))
    this.#store.set(zoneId, [{ holderId, inside, atMs }])
    return atMs
  }

  hear({ zoneId, changes, isComplete }: ZoneNews, nowMs: number): void {
    const holders = this.#store.of(zoneId)
    const isNews = ({ holderId, inside, atMs }: Whereabouts): boolean => {
      const held = holders.get(holderId)
      if (!held) return true
      const wasStampedByWrongClock = held.atMs > nowMs + SKEW_MS
      return wasStampedByWrongClock || atMs > held.atMs || (atMs === held.atMs && inside !== held.inside)
    }
    this.#store.set(zoneId, changes.filter(isNews))
    if (isComplete) this.#heardInFull.add(zoneId)
    else this.#heardInFull.delete(zoneId)
  }

  loseTouch(): void {
    this.#heardInFull.clear()
  }
}
