import { randomBytes } from 'node:crypto'
import type { Frame, Message } from './frame.ts'
import { KeyInstall } from './key-install.ts'
import { setKey } from './messages.ts'
import { DEFAULT_KEY } from './secure-channel.ts'
import { type Ending, Session } from './session.ts'
import type { Timings } from './timings.ts'

/** Of one command before its session is given up; and of a key, as a late reply can look like a wrong one. */
const TRIES = 3

export interface Request extends Message {
  /** A retry is sent only while this holds. */
  isStillWanted?(): boolean
  /** With nothing, the session ended first, and the device may or may not have obeyed. */
  answered?(reply: Message | undefined): void
}

/** What is to be said to a device once it can be trusted. */
export interface Agenda {
  /** A session has begun. The device may have been restarted or replaced since the last. */
  begin(): void
  /** A relay is waiting. */
  readonly isUrgent: boolean
  readonly dueAtMs: number
  next(): Request
}

type Condition = 'starting' | 'working' | 'silent' | Exclude<Ending, 'broken'>

/** Keeps a session going with the device at one address, and knows how that device stands. */
export class Peripheral {
  readonly address: number
  readonly #agenda: Agenda
  readonly #timings: Timings
  #key: Buffer | undefined
  #session: Session | undefined
  #hasDefaultKey = false
  #request: Request | undefined
  #install: KeyInstall | undefined
  #found: Exclude<Condition, 'silent'> = 'starting'
  #foundAtMs = performance.now()
  #hasFailedSince = false
  #misses = 0
  #refusals = 0
  #restUntilMs = 0

  constructor(address: number, agenda: Agenda, timings: Timings) {
    this.address = address
    this.#agenda = agenda
    this.#timings = timings
  }

  /** One that is only ever busy is silent too. Time alone is not enough, as it may be the agent that has stalled. */
  get condition(): Condition {
    const isOverdue = performance.now() - this.#foundAtMs > this.#timings.offlineMs
    return isOverdue && this.#hasFailedSince ? 'silent' : this.#found
  }

  get hasKey(): boolean {
    return this.#key !== undefined
  }

  /** Speaking to it may cost the bus a time-out. */
  get isDoubtful(): boolean {
    return this.#misses > 0 || this.#found === 'starting'
  }

  get isLost(): boolean {
    return this.#misses >= TRIES
  }

  get isUrgent(): boolean {
    return this.#isReady && this.#agenda.isUrgent
  }

  get dueAtMs(): number {
    return this.#isReady ? this.#agenda.dueAtMs : this.#restUntilMs
  }

  get #isReady(): boolean {
    return this.#session !== undefined && !this.#session.outstanding && !this.#hasDefaultKey
  }

  useKey(key: Buffer | undefined): void {
    if (key?.toString('hex') === this.#key?.toString('hex')) return
    this.#key = key
    this.#install?.giveUp()
    this.#startAfresh()
  }

  /** Resolves to whether this call gave it the key. This is the only time that the default key is used. */
  installKey(): Promise<boolean> {
    if (this.#install && this.#install.step !== 'over') return this.#install.outcome.then(() => false)
    this.#install = new KeyInstall(this.#timings.installMs)
    if (!this.#session?.isSecure) this.#startAfresh()
    return this.#install.outcome
  }

  /** Its turn on the bus has come. */
  speak(): Buffer {
    const needsDefaultKey = this.#install?.step === 'sending'
    if (needsDefaultKey !== this.#hasDefaultKey || this.#request?.isStillWanted?.() === false)
      this.endSession()
    if (!this.#session) {
      this.#hasDefaultKey = needsDefaultKey
      // With no key, a challenge that it cannot meet still shows whether it is there.
      this.#session = new Session(
        this.address,
        needsDefaultKey ? DEFAULT_KEY : (this.#key ?? randomBytes(16)),
      )
    }
    if (this.#session.outstanding) return this.#session.outstanding
    this.#request = this.#hasDefaultKey ? this.#keyRequest() : this.#agenda.next()
    return this.#session.ask(this.#request)
  }

  /** Returns whether the frame answered what it was asked. */
  take(frame: Frame): boolean {
    const heard = this.#session?.take(frame)
    if (!heard) return false
    this.#misses = 0
    if (heard.kind === 'again' && this.condition === 'silent') this.#end('broken')
    else if (heard.kind === 'again') this.#fail(this.#timings.pollMs)
    else if (heard.kind === 'ended') this.#end(heard.why)
    else if (heard.kind === 'reply') this.#answer(heard.reply)
    else if (this.#isReady) this.#agenda.begin()
    return true
  }

  /** Returns whether it was a device at work that failed to answer. */
  miss(): boolean {
    this.#fail(0)
    if (++this.#misses >= TRIES) {
      if (this.#install?.step !== 'proving') this.#install?.giveUp()
      this.endSession()
    }
    return this.#misses === 1 && this.#found === 'working'
  }

  /** Its line has closed, or it has been taken off the bus. */
  cutOff(): void {
    this.#install?.giveUp()
    this.#fail(0)
    this.endSession()
  }

  endSession(): void {
    const request = this.#request
    this.#session = undefined
    this.#request = undefined
    request?.answered?.(undefined)
  }

  #keyRequest(): Request {
    if (!this.#key) throw new Error('There is no key to install')
    return { ...setKey(this.#key), answered: () => this.#install?.sent() }
  }

  #answer(reply: Message): void {
    const request = this.#request
    this.#request = undefined
    if (!this.#hasDefaultKey) {
      this.#refusals = 0
      this.#find('working')
      this.#install?.succeed()
    }
    request?.answered?.(reply)
  }

  #end(why: Ending): void {
    const { pollMs, retryMs } = this.#timings
    this.endSession()
    this.#fail(pollMs)
    if (why === 'broken') return
    this.#install?.refused(why)
    if (++this.#refusals < TRIES) return
    this.#find(why)
    if (!this.#install || this.#install.step === 'over') this.#restUntilMs = performance.now() + retryMs
  }

  #find(found: Exclude<Condition, 'silent'>): void {
    this.#found = found
    this.#foundAtMs = performance.now()
    this.#hasFailedSince = false
  }

  #fail(restMs: number): void {
    this.#hasFailedSince = true
    this.#restUntilMs = performance.now() + restMs
  }

  #startAfresh(): void {
    this.endSession()
    this.#misses = 0
    this.#restUntilMs = 0
  }
}
