import { eq } from 'drizzle-orm'
import type { Warning } from '#contracts/agent-devices.ts'
import { type Decision, decide } from '#domain/access/decide.ts'
import { type DoorRules, REASON_LABELS, type Refusal } from '#domain/access/rules.ts'
import { CAVEATS, caveatsOfDoor, caveatsOfFob, hasMixedReaders, obstacleAt } from '#domain/boards/limits.ts'
import { reportedShortfall, type Shortfall, shortfallFor } from '#domain/boards/shortfall.ts'
import { DRIVERS } from '#domain/hardware/drivers.ts'
import { NO_WIRING, type Wiring } from '#domain/hardware/wiring.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { controllerState } from '#schema/fleet.ts'
import { controller } from '#schema/hardware.ts'
import { reader } from '#schema/wiring.ts'
import { type Finding, failed, note, passed } from './findings.ts'
import type { Case } from './load-case.ts'
import { loadDoorRules } from './load-doors.ts'
import type { Moment } from './load-moment.ts'

// What a board that decides by itself makes of the rules. It can give less than they do, and never more.

interface BoardCase {
  door: DoorRules
  wiring: Wiring
  warnings: Warning[]
  /** It is only looked at for its length and its first digit. */
  pin: string | undefined
}

export interface BoardAnswer {
  findings: Finding[]
  /** Where the board refuses. */
  refusal?: { reason: Refusal; because: string; isCertain: boolean }
}

/** Nothing, where the agent decides. */
export function loadBoard(work: ClientWork, { door, fob }: Case): Promise<BoardCase | undefined> {
  return work.wholeClient(async (whole) => {
    const [row] = await whole.db
      .select({
        driver: controller.driver,
        settings: controller.settings,
        warnings: controllerState.warnings,
      })
      .from(controller)
      .leftJoin(controllerState, eq(controllerState.controllerId, controller.controllerId))
      .where(eq(controller.controllerId, door.controllerId))
    if (!row || DRIVERS[row.driver].decidedBy !== 'board') return undefined
    const readers = await whole.db
      .select()
      .from(reader)
      .where(eq(reader.doorId, door.doorId))
      .orderBy(reader.readerId)
    return {
      door: (await loadDoorRules(whole, [door], []))(door),
      wiring: { ...NO_WIRING, settings: row.settings, readers },
      warnings: row.warnings ?? [],
      pin: door.requiresPin && fob.pinSealed ? work.secrets.open(fob.pinSealed) : undefined,
    }
  })
}

export function explainBoard(given: Case, moment: Moment, board: BoardCase, decision: Decision): BoardAnswer {
  if (given.reaches.length === 0) return { findings: [] }
  const { credential, timetable, read } = given
  const { door, wiring } = board
  const caveats = [
    ...caveatsOfFob(door, credential, timetable, timetable.clock.minuteAt(read.atMs)),
    ...caveatsOfDoor(door, wiring).filter((it) => bearsOn(it, given, moment)),
  ]
  const notes = caveats.map((it) => note(CAVEATS[it]))
  const shortfall = findShortfall(given, board)
  if (shortfall) return refuse('no-access', shortfall, notes)

  if (read.direction === 'out' && decision.granted) {
    const { lockdown } = moment.situation
    const { reason } = decide({ ...read, direction: 'in' }, credential, door, timetable, { lockdown })
    const because = `a board judges the way out like the way in, where the answer is "${REASON_LABELS[reason]}"`
    const remedy = 'The exit button always works.'
    if (reason !== 'granted') return refuse(reason, { because, remedy, isCertain: true }, notes)
  }
  return { findings: [passed("The door's board, which decides by itself, can hold this fob."), ...notes] }
}

function bearsOn(caveat: keyof typeof CAVEATS, { read }: Case, { isOnHoldOpen }: Moment): boolean {
  return (
    (caveat === 'hold-open' && isOnHoldOpen) || (caveat === 'soft-anti-passback' && read.direction === 'in')
  )
}

function findShortfall(
  { credential, read }: Case,
  { door, wiring, warnings, pin }: BoardCase,
): Shortfall | undefined {
  const obstacle = obstacleAt(door, wiring, credential, pin)
  if (obstacle) return shortfallFor(obstacle)
  if (read.direction === 'out' && hasMixedReaders(wiring, door.doorId)) {
    const because =
      "the door's two readers differ in format or byte order, and a board holds a fob only as the way in reads it"
    return { because, remedy: 'Make them alike.', isCertain: true }
  }
  return reportedShortfall(warnings, credential.fobId, door.doorId)
}

function refuse(reason: Refusal, { because, remedy, isCertain }: Shortfall, notes: Finding[]): BoardAnswer {
  return { findings: [failed(reason, because, remedy), ...notes], refusal: { reason, because, isCertain } }
}
