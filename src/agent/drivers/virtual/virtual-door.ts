import type { DoorStatus } from '#contracts/fleet.ts'
import { doorTimings } from '#domain/access/decide.ts'
import type { DoorRules } from '#domain/access/rules.ts'
import type { EventType } from '#domain/events/event-types.ts'
import type { DriverHost, Happening } from '../driver.ts'

type State = NonNullable<DoorStatus['state']>

/** A lock, a contact and an exit button that exist only in memory. */
export class VirtualDoor {
  rules: DoorRules
  readonly #host: DriverHost
  #state: State = 'secure'
  #timer: NodeJS.Timeout | undefined
  #openWarningSeconds = 0
  #isOnSchedule = false
  #isFireReleased = false

  constructor(rules: DoorRules, host: DriverHost) {
    this.rules = rules
    this.#host = host
  }

  get state(): State {
    if (!this.#isShut()) return this.#state
    if (this.#isFireReleased) return 'fire-released'
    return this.#isOnSchedule ? 'on-schedule' : this.#state
  }

  /** What a read is judged by. Fire release outranks a lockdown. */
  get rulesInForce(): DoorRules {
    return this.#isFireReleased ? { ...this.rules, lockdown: undefined } : this.rules
  }

  /** Unlocks or locks again, if its time profile or a lockdown now says so. */
  async followSchedule(): Promise<void> {
    const isOnSchedule = this.#host.isOnHoldOpen(this.rules)
    if (isOnSchedule === this.#isOnSchedule) return
    this.#isOnSchedule = isOnSchedule
    this.#afterStandingChange()
    await this.#report(isOnSchedule ? 'hold-open-began' : 'hold-open-ended')
  }

  /** Releases the lock for a while. A door that stands open stays as it is. */
  release(extraTime = false): void {
    if (!this.#isShut()) return
    const { unlockSeconds, openWarningSeconds } = doorTimings(this.rules, extraTime)
    this.#openWarningSeconds = openWarningSeconds
    this.#become('unlocked')
    this.#after(unlockSeconds, () => this.#become('secure'))
  }

  cause(happening: Happening): Promise<void> {
    switch (happening) {
      case 'exit-button':
        this.release()
        return this.#report('exit-button')
      case 'open':
        return this.#open()
      case 'force':
        return this.#force()
      case 'close':
        return this.#close()
      case 'fire-release':
      case 'fire-restored':
        return this.#setFireRelease(happening)
    }
  }

  stop(): void {
    clearTimeout(this.#timer)
  }

  async #open(): Promise<void> {
    // To the contact, a door that opens while it is locked has been forced.
    if (this.state === 'secure') return this.#force()
    if (!this.#isShut()) return
    this.#become('open')
    this.#watchOpenDoor()
  }

  async #setFireRelease(happening: 'fire-release' | 'fire-restored'): Promise<void> {
    if (this.#isFireReleased === (happening === 'fire-release')) return
    this.#isFireReleased = !this.#isFireReleased
    this.#afterStandingChange()
    await this.#report(happening)
  }

  /** A door that is left open when it should lock again has its usual time to be shut. */
  #afterStandingChange(): void {
    this.#openWarningSeconds = this.rules.openWarningSeconds
    if (this.#state === 'open') this.#watchOpenDoor()
    this.#host.doorsChanged()
  }

  #standsUnlocked(): boolean {
    return this.#isOnSchedule || this.#isFireReleased
  }

  #watchOpenDoor(): void {
    clearTimeout(this.#timer)
    if (this.#standsUnlocked()) return
    this.#after(this.#openWarningSeconds, () => {
      this.#become('held-open')
      void this.#report('door-held-open')
    })
  }

  async #force(): Promise<void> {
    if (this.#standsUnlocked()) return this.#open()
    if (this.#state === 'forced') return
    this.#become('forced')
    await this.#report('door-forced')
  }

  async #close(): Promise<void> {
    if (this.#isShut()) return
    this.#become('secure')
    await this.#report('door-closed')
  }

  #isShut(): boolean {
    return this.#state === 'secure' || this.#state === 'unlocked'
  }

  #become(state: State): void {
    clearTimeout(this.#timer)
    if (state === this.#state) return
    this.#state = state
    this.#host.doorsChanged()
  }

  #after(seconds: number, run: () => void): void {
    this.#timer = setTimeout(run, seconds * 1000).unref()
  }

  #report(type: EventType): Promise<void> {
    return this.#host.report({ type, doorId: this.rules.doorId })
  }
}
