import * as z from 'zod'
import type { AccessList } from '#agent/access-list.ts'
import type { Kept } from '#agent/storage/state-store.ts'
import { type Warning, warning } from '#contracts/agent-devices.ts'
import { type Term, termOn } from '#domain/boards/term.ts'
import { DEFAULT_CARD_DAYS } from '#domain/hardware/connection.ts'
import { type DayNumber, dateOfDay } from '#domain/time/days.ts'
import { MINUTES_PER_DAY } from '#domain/time/time-profile.ts'
import { formatLocalDate } from '#domain/time/validity.ts'
import type { WallMinute } from '#domain/time/wall-clock.ts'
import { Chore } from '#system/turns.ts'
import type { DriverHost, Receipt } from '../driver.ts'
import { type Board, Silence } from './board-client.ts'
import type { BoardDoors } from './board-doors.ts'
import { DateRefused, Drift } from './board-writer.ts'
import { Loader } from './loader.ts'
import type { Pace } from './pace.ts'
import { fobIdOf, makePlan, type Plan } from './plan.ts'
import { Tally } from './tally.ts'

const FAILURES_TO_WARN = 4
/** A snapshot comes in parts, and each plan is of every fob. */
const SNAPSHOT_REPLAN_MS = 30_000

/** The last day that the board would take, when it was asked for a later one. */
const dateLimit = z.object({ asked: z.int(), lastDay: z.int() }).nullable()

interface Parts {
  host: DriverHost
  list: AccessList
  board: Board
  doors: BoardDoors
  pace: Pace
  warningsChanged(this: void): void
}

/** Decides when a board is loaded, inspected and audited, one at a time, and says how that went. */
export class CardKeeper {
  readonly #parts: Parts
  readonly #loader: Loader
  readonly #chore: Chore
  readonly #dateLimit: Kept<z.infer<typeof dateLimit>>
  /** Both kept, so that after a restart no fault seems mended before the board has been tried again. */
  readonly #shortfall: Kept<Warning[]>
  readonly #plannedFaults: Kept<Warning[]>
  #receipt: Receipt | undefined
  #plan: Plan | undefined
  #needsPlan = true
  #isLoaded = false
  #run: AbortController | undefined
  #failures = 0
  #lastFailure = ''
  /** All by the monotonic clock. */
  #replanAt = Infinity
  #retryAt = 0
  #inspectAt = 0
  #auditAt = 0

  constructor(parts: Parts) {
    const { host, board, doors } = parts
    this.#parts = parts
    this.#loader = new Loader(board, doors.count, host.keep)
    this.#dateLimit = host.keep('date-limit', dateLimit, null)
    this.#shortfall = host.keep('shortfall', z.array(warning), [])
    this.#plannedFaults = host.keep('planned-faults', z.array(warning), [])
    this.#chore = new Chore(
      () => this.#work(),
      (err) => host.log.error({ err }, 'A board could not be loaded'),
    )
  }

  get isLoaded(): boolean {
    return this.#isLoaded
  }

  get cardsWanted(): number | undefined {
    return this.#plan?.cards.size
  }

  get warnings(): Warning[] {
    const faults: Warning[] = []
    const lastDay = this.#lastDayOn(this.#today)
    if (lastDay !== undefined) {
      const date = formatLocalDate(dateOfDay(lastDay))
      const text = `The board would not store dates as far ahead as it was asked to, so its cards end on ${date}. Lower the controller's card dates.`
      faults.push({ kind: 'card-dates', grade: 'fault', text })
    }
    if (this.#failures >= FAILURES_TO_WARN) {
      const text = `${this.#lastFailure}, so changes are not reaching its doors. Check that no other software manages this board.`
      faults.push({ kind: 'not-loading', grade: 'fault', text })
    }
    return [
      ...faults,
      ...this.#shortfall.value,
      ...(this.#plan?.limits.warnings ?? this.#plannedFaults.value),
    ]
  }

  listChanged(receipt: Receipt): void {
    this.#receipt = receipt
    this.#retryAt = 0
    if (this.#isMoreOfSameSnapshot())
      this.#replanAt = Math.min(this.#replanAt, performance.now() + SNAPSHOT_REPLAN_MS)
    else this.#replan()
  }

  /** The board has been out of touch, or has restarted. */
  suspect(): void {
    this.#inspectAt = 0
  }

  /** Called whenever the board has answered, and its clock is right. */
  carryOn(): void {
    const plan = this.#plan
    if (plan && !this.#needsPlan && (this.#now >= plan.staleAt || this.#today < plan.today)) this.#replan()
    const now = performance.now()
    if (now >= this.#replanAt) this.#replan()
    const isDue = !this.#isLoaded || now >= Math.min(this.#inspectAt, this.#auditAt)
    if (isDue && !this.#run && now >= this.#retryAt) this.#chore.request()
  }

  stop(): Promise<void> {
    this.#run?.abort()
    return this.#chore.stop()
  }

  get #now(): WallMinute {
    const { list, host } = this.#parts
    return list.timetable.clock.furthestMinuteAt(host.nowMs())
  }

  get #today(): DayNumber {
    return Math.floor(this.#now / MINUTES_PER_DAY)
  }

  #termOn(today: DayNumber, lastDay?: DayNumber): Term {
    return termOn(today, this.#parts.list.wiring.connection?.cardDays ?? DEFAULT_CARD_DAYS, lastDay)
  }

  /** It is found afresh for each term, as the board may have been replaced or its setting lowered. */
  #lastDayOn(today: DayNumber): DayNumber | undefined {
    const limit = this.#dateLimit.value
    return limit?.asked === this.#termOn(today).to && limit.lastDay >= today ? limit.lastDay : undefined
  }

  /** New rules never wait, as they may be a lockdown. */
  #isMoreOfSameSnapshot(): boolean {
    const { list } = this.#parts
    return !list.isWhole && this.#plan?.isWhole === false && this.#plan.rules.doors === list.doors
  }

  #replan(): void {
    this.#replanAt = Infinity
    this.#needsPlan = true
    this.#isLoaded = false
    this.#run?.abort()
  }

  async #work(): Promise<void> {
    const run = new AbortController()
    const { signal } = run
    const { doors, pace, host } = this.#parts
    this.#run = run
    try {
      if (performance.now() >= this.#inspectAt) await this.#inspect()
      if (!this.#isLoaded) await this.#load(signal)
      else if (performance.now() >= this.#auditAt) {
        await this.#loader.audit(signal)
        this.#auditAt = performance.now() + pace.auditMs
      }
      this.#failures = 0
      if (this.#loader.hasDrifted || doors.hasDrifted) {
        const what = this.#loader.hasDrifted ? 'cards or time profiles' : 'door settings'
        this.#loader.hasDrifted = doors.hasDrifted = false
        await host.report({ type: 'board-repaired', note: `Its ${what} were not as the agent had left them` })
      }
    } catch (error) {
      if (error !== signal.reason) await this.#recover(error)
    } finally {
      this.#run = undefined
      this.#parts.warningsChanged()
    }
  }

  async #inspect(): Promise<void> {
    this.#inspectAt = performance.now() + this.#parts.pace.inspectMs
    await this.#parts.doors.inspect()
    await this.#loader.inspect()
  }

  async #load(signal: AbortSignal): Promise<void> {
    const { host, list, doors, pace, warningsChanged } = this.#parts
    const given = this.#receipt
    if (this.#needsPlan || !this.#plan) {
      this.#needsPlan = false
      const term = this.#termOn(this.#today, this.#lastDayOn(this.#today))
      this.#plan = await makePlan(list, {
        now: this.#now,
        term,
        clientKey: host.clientKey(),
        formerKey: host.formerKey?.(),
      })
      void this.#plannedFaults.set(this.#plan.limits.warnings.filter((it) => it.grade === 'fault'))
      warningsChanged()
    }
    const plan = this.#plan
    const receipt = plan.isWhole ? given : undefined
    const shortfall = new Tally()
    await doors.settle()
    await this.#loader.load(plan, {
      signal,
      restricted: () => receipt?.restricted(),
      fellShort(obstacle, number, wanted, door) {
        const doorId = plan.rules.doors.find((it) => it.number === door)?.doorId
        shortfall.add(obstacle, fobIdOf(list, number, wanted), doorId)
      },
    })
    signal.throwIfAborted()
    this.#isLoaded = true
    this.#auditAt ||= performance.now() + pace.auditMs
    // The server must hear which fobs are not stored before it hears that the rest are.
    await this.#shortfall.set(shortfall.warnings)
    warningsChanged()
    receipt?.completed()
  }

  async #recover(error: unknown): Promise<void> {
    const { pace, host } = this.#parts
    this.#isLoaded = false
    if (error instanceof DateRefused && error.asked > this.#today) return this.#lowerDates(error)
    this.suspect()
    this.#retryAt = performance.now() + Math.min(pace.pollMs * (2 ** this.#failures - 1), pace.inspectMs)
    this.#failures++
    this.#lastFailure = error instanceof Error ? error.message : String(error)
    const isBoardsDoing = [Silence, Drift, DateRefused].some((kind) => error instanceof kind)
    if (isBoardsDoing) return
    // It may have been the planning that failed, and an old plan must not be signed for as a new one.
    this.#needsPlan = true
    if (this.#failures === 1) host.log.error({ err: error }, 'A board could not be loaded')
  }

  /** Nobody is kept out meanwhile: cards get the latest date that the board will take. */
  async #lowerDates({ asked, readBack = 0 }: DateRefused): Promise<void> {
    const today = this.#today
    const isCutBack = readBack >= today && readBack < asked
    const lastDay = isCutBack ? readBack : Math.floor((today + asked) / 2)
    await this.#dateLimit.set({ asked: this.#termOn(today).to, lastDay })
    this.#needsPlan = true
  }
}
