import type { Clock } from '#platform/clock.ts'

let offsetMs = 0

/** The test servers' clock. It keeps running from wherever it is set, and is put right after each test. */
export const clock: Clock & { set(instant: string): void; advance(ms: number): void; reset(): void } = {
  now: () => new Date(Date.now() + offsetMs),
  set(instant) {
    offsetMs = Date.parse(instant) - Date.now()
  },
  advance(ms) {
    offsetMs += ms
  },
  reset() {
    offsetMs = 0
  },
}
