import type { Outcome } from '#contracts/agent.ts'
import type { UnlockResult } from '#contracts/remote-unlock.ts'
import { doorTimings } from '#domain/access/decide.ts'
import { DRIVERS } from '#domain/hardware/drivers.ts'
import { doorRulesOf } from '#modules/access/index.ts'
import { recordEvents } from '#modules/events/index.ts'
import { issueCommand, readReachable, runCommand } from '#modules/fleet/index.ts'
import type { ClientWork } from '#platform/database/work.ts'
import type { Platform } from '#platform/platform.ts'
import { findRow } from '#platform/records/references.ts'
import { door } from '#schema/hardware.ts'
import type { DoorRow, Verdict } from './verdict.ts'

interface Request {
  clientId: string
  doorId: string
  /** If it throws, nothing happens. */
  judge(this: void, work: ClientWork, door: DoorRow): Promise<Verdict>
  /** Gives back what the verdict took, once the agent has said that the door stayed shut. */
  undo?(this: void, work: ClientWork): Promise<void>
}

/** With a command, its result stands only once the agent has confirmed it. */
type Attempt = { commandId?: string; answer: UnlockResult }

/** The judgement and the command commit together, so nothing that was revoked before it can open a door. */
export async function unlockRemotely(platform: Platform, request: Request): Promise<UnlockResult> {
  const transaction = <T>(run: (work: ClientWork) => Promise<T>): Promise<T> =>
    platform.transactions.asSystem(request.clientId, run)
  const { commandId, answer, outcome } = await runCommand({ platform, transaction }, (work) =>
    attempt(work, request),
  )
  if (!commandId || outcome?.status === 'done') return answer
  if (isInDoubt(outcome)) return { result: 'unconfirmed' }
  if (request.undo) await transaction(request.undo)
  return { result: 'offline' }
}

const isInDoubt = (outcome: Outcome | undefined): boolean => !outcome || outcome.mayHaveActed === true

async function attempt(work: ClientWork, { doorId, judge }: Request): Promise<Attempt> {
  const row = await findRow(work, door, doorId)
  const { controllerId, siteId } = row
  const { reason, by, take, invitation, personId, waived, ...verdict } = await judge(work, row)
  if (row.refusesRemoteUnlock) return { answer: { result: 'in-person-only' } }

  const { fobId, direction = 'in' } = verdict
  const read = { fobId, invitationId: invitation?.doorUnlockInvitationId, direction }
  if (reason !== 'granted') {
    await recordEvents(work, [
      { type: 'access-refused', at: work.now, controllerId, doorId, reason, ...read },
    ])
    return { answer: { result: 'refused', reason } }
  }

  const route = (await readReachable(work, [controllerId])).get(controllerId)
  if (!route) return { answer: { result: 'offline' } }
  await take?.(work)
  // A board has one unlock time for everyone.
  const extraTime = verdict.extraTime === true && DRIVERS[route.driver].decidedBy !== 'board'
  const commandId = await issueCommand(work, {
    deviceId: route.deviceId,
    siteId,
    action: { kind: 'unlock', doorId, admission: { ...read, personId, waived, extraTime } },
    issuedBy: by,
    bypassesLink: false,
  })
  const seconds = doorTimings(doorRulesOf(row), extraTime).unlockSeconds
  return { commandId, answer: { result: 'unlocked', seconds } }
}

/** The ids of those that an unlock would reach now. */
export async function doorsOnline(
  work: ClientWork,
  doors: readonly Pick<DoorRow, 'doorId' | 'controllerId'>[],
): Promise<Set<string>> {
  const reachable = await readReachable(
    work,
    doors.map((it) => it.controllerId),
  )
  return new Set(doors.filter((it) => reachable.has(it.controllerId)).map((it) => it.doorId))
}
