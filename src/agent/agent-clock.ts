import { DAY_MS } from '#domain/time/durations.ts'
import type { Settings } from './storage/settings.ts'
import type { Surroundings } from './surroundings.ts'

/** The machine's clock with the server's correction. Setting the machine's own would need root. */
export class AgentClock {
  readonly #machine: Surroundings['clock']
  readonly #settings: Settings

  constructor(machine: Surroundings['clock'], settings: Settings) {
    this.#machine = machine
    this.#settings = settings
  }

  now(): Date {
    const machineMs = this.#machine.now().getTime()
    const { offsetMs = 0, setAtMs = 0 } = this.#settings.values.clock ?? {}
    // A machine that started in 1970 and has since found the time must not be corrected twice.
    const hasCaughtUp = offsetMs > 365 * DAY_MS && machineMs >= setAtMs - DAY_MS
    return new Date(hasCaughtUp ? machineMs : machineMs + offsetMs)
  }

  set(time: string): Promise<void> {
    const setAtMs = Date.parse(time)
    return this.#settings.change({ clock: { offsetMs: setAtMs - this.#machine.now().getTime(), setAtMs } })
  }
}
