import type { AccessList } from '#agent/access-list.ts'
import type { DoorStates, Presented } from '#contracts/agent.ts'
import type { Reason } from '#domain/access/rules.ts'
import type { Driver, DriverHost, Happening, Simulator } from '../driver.ts'
import { VirtualDoor } from './virtual-door.ts'

const SCHEDULE_CHECK_MS = 1000

/** Doors with no hardware, for trying Lintel out. They decide exactly as real ones do. */
export class VirtualDriver implements Driver, Simulator {
  readonly simulator: Simulator = this
  readonly #host: DriverHost
  readonly #doors = new Map<string, VirtualDoor>()
  #scheduleTimer: NodeJS.Timeout | undefined

  constructor(host: DriverHost) {
    this.#host = host
  }

  async load({ doors }: AccessList): Promise<void> {
    for (const [doorId, door] of this.#doors) {
      if (doors.some((rules) => rules.doorId === doorId)) continue
      door.stop()
      this.#doors.delete(doorId)
      this.#host.doorsChanged()
    }
    for (const rules of doors) {
      const door = this.#doors.get(rules.doorId)
      if (door) {
        door.rules = rules
      } else {
        this.#doors.set(rules.doorId, new VirtualDoor(rules, this.#host))
        this.#host.doorsChanged()
      }
    }
    // It looks often rather than work out the next change, as the clock may be corrected meanwhile.
    clearInterval(this.#scheduleTimer)
    if (doors.some((rules) => rules.holdOpenProfileId))
      this.#scheduleTimer = setInterval(() => this.#followSchedules(), SCHEDULE_CHECK_MS).unref()
    this.#followSchedules()
  }

  unlock(doorId: string, commandId?: string): Promise<void> {
    this.#door(doorId).release()
    return this.#host.report({ type: 'remote-unlock', doorId, commandId })
  }

  async present(doorId: string, presented: Presented, commandId?: string): Promise<Reason> {
    const door = this.#door(doorId)
    const { reason, extraTime, event } = this.#host.judge(door.rulesInForce, presented)
    if (reason === 'granted') door.release(extraTime)
    await this.#host.report({ ...event, commandId })
    return reason
  }

  cause(doorId: string, happening: Happening): Promise<void> {
    this.#followSchedules()
    return this.#door(doorId).cause(happening)
  }

  doorStates(): DoorStates['states'] {
    return Object.fromEntries([...this.#doors].map(([doorId, door]) => [doorId, door.state]))
  }

  stop(): void {
    clearInterval(this.#scheduleTimer)
    for (const door of this.#doors.values()) door.stop()
  }

  #followSchedules(): void {
    for (const door of this.#doors.values()) void door.followSchedule()
  }

  #door(doorId: string): VirtualDoor {
    const door = this.#doors.get(doorId)
    if (!door) throw new Error(`This controller has no door ${doorId}`)
    return door
  }
}
