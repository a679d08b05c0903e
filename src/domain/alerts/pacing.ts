import { MINUTE_MS } from '../time/durations.ts'

/** The least time between two messages that each bring news, so that a backlog goes as one digest. */
const NEWS_GAP_MS = 30_000
/** After the first message about something, the second, and so on. A day of flapping stays within a number's texts. */
const REPEAT_GAP_MINUTES = [5, 15, 30, 60, 120]
/** What has been quiet this long past its gap is news again. */
const FORGET_MS = 60 * MINUTE_MS
export const LONGEST_MEMORY_MS = Math.max(...REPEAT_GAP_MINUTES) * MINUTE_MS + FORGET_MS

/** What someone has lately been told of one subject: one kind of event at one place. */
interface Told {
  subject: string
  toldAt: string
  /** How many messages in a row have mentioned it. */
  times: number
  alarmPriority: number
}

type Untold = Pick<Told, 'subject' | 'alarmPriority'>

function quietUntilMs({ toldAt, times }: Told): number {
  const minutes = REPEAT_GAP_MINUTES[Math.min(times, REPEAT_GAP_MINUTES.length) - 1] ?? 0
  return Date.parse(toldAt) + minutes * MINUTE_MS
}

/** One person's recent messages, which decide how soon they may have another. */
export class Pace {
  readonly #told: Map<string, Told>
  readonly #now: string

  constructor(told: readonly Told[], now: string) {
    const remembered = told.filter((it) => quietUntilMs(it) + FORGET_MS > Date.parse(now))
    this.#told = new Map(remembered.map((it) => [it.subject, it]))
    this.#now = now
  }

  isNews({ subject, alarmPriority }: Untold): boolean {
    return (this.#told.get(subject)?.alarmPriority ?? 0) < alarmPriority
  }

  /** When their next message is due. It will carry everything that is untold by then. */
  dueAt(untold: readonly Untold[]): string {
    const soonestMs = untold.reduce((least, it) => Math.min(least, this.#dueMs(it)), Infinity)
    return new Date(Math.max(soonestMs, Date.parse(this.#now))).toISOString()
  }

  /** What to remember of a subject that has now been sent. */
  after(sent: Untold): Told {
    const { subject, alarmPriority } = sent
    const before = this.isNews(sent) ? undefined : this.#told.get(subject)
    return { subject, alarmPriority, toldAt: this.#now, times: (before?.times ?? 0) + 1 }
  }

  /** News waits only behind other news that was as urgent, and never behind repeats. */
  #dueMs(untold: Untold): number {
    const told = this.#told.get(untold.subject)
    if (told && !this.isNews(untold)) return quietUntilMs(told)
    return [...this.#told.values()]
      .filter(({ times, alarmPriority }) => times === 1 && alarmPriority >= untold.alarmPriority)
      .reduce((latest, { toldAt }) => Math.max(latest, Date.parse(toldAt) + NEWS_GAP_MS), 0)
  }
}
