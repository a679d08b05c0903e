import type { DoorStates, Presented } from '#contracts/agent.ts'
import type { DOOR_HAPPENINGS } from '#contracts/fleet.ts'
import type { DoorRules, Reason } from '#domain/access/rules.ts'
import type { AccessList } from '../access-list.ts'
import type { Verdict } from '../doorkeeper.ts'

export type Happening = (typeof DOOR_HAPPENINGS)[number]

/** What the agent does for the driver of one controller. */
export interface DriverHost {
  /** For a driver whose hardware only reads. A board that decides by itself never calls it. */
  judge(door: DoorRules, presented: Presented): Verdict
  /** Whether its time profile has the door unlocked at this moment. */
  isOnHoldOpen(door: DoorRules): boolean
  /** Resolves once the event is on disk. It never fails, so that no door waits on a bad disk. */
  report(event: Verdict['event']): Promise<void>
  doorsChanged(): void
}

/** One controller's hardware. */
export interface Driver {
  /** Called at the start and after each change, which is confirmed only once this resolves. */
  load(list: AccessList): Promise<void>
  unlock(doorId: string, commandId?: string): Promise<void>
  doorStates(): DoorStates['states']
  stop(): void
  /** Only where there is no real door to walk up to. */
  simulator?: Simulator
}

export interface Simulator {
  present(doorId: string, presented: Presented, commandId?: string): Promise<Reason>
  cause(doorId: string, happening: Happening): Promise<void>
}
