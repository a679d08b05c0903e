import { createSocket, type RemoteInfo, type Socket } from 'node:dgram'
import { once } from 'node:events'
import { digitsOf, FakeMemory, REASON } from './fake-board-memory.ts'
import { answer, type FakeEvent, type FakeOptions } from './fake-board-protocol.ts'

/** Stands between the network and the board, to lose, delay, repeat or spoil packets. */
type Meddler = (request: Buffer, handle: () => Buffer | undefined, send: (reply: Buffer) => void) => void

const FACTORY_TIME_MS = Date.parse('2000-01-01T00:00:00Z')
const FAITHFUL: Meddler = (_, handle, send) => {
  const reply = handle()
  if (reply) send(reply)
}

/** A UHPPOTE board on loopback, with the quirks that real ones are reported to have. */
export class FakeBoard {
  readonly options: FakeOptions
  memory = new FakeMemory()
  /** The newest. The last has the index `newestEvent`. */
  events: FakeEvent[] = []
  newestEvent = 0
  /** How far its clock is ahead of UTC. It knows nothing of daylight saving. */
  aheadMs = 0
  isFire = false
  answers = true
  meddle = FAITHFUL
  /** The function of each request that it has handled. */
  readonly handled: number[] = []
  #socket: Socket | undefined

  constructor(options: Partial<FakeOptions> = {}) {
    this.options = {
      serialNumber: 423_187_757,
      capacity: 20_000,
      eventCapacity: 1000,
      lastDate: '20291231',
      refusesLateDates: false,
      holdsPins: true,
      nowMs: Date.now,
      ...options,
    }
    this.reset()
  }

  get port(): number {
    return this.#socket?.address().port ?? 0
  }

  get address(): string {
    return `127.0.0.1:${this.port}`
  }

  /** On its own clock, as if that were UTC. */
  get time(): Date {
    return new Date(this.options.nowMs() + this.aheadMs)
  }

  async listen(port = 0): Promise<this> {
    const socket = createSocket('udp4')
    socket.on('message', (request, from) => this.#hear(request, from))
    await once(socket.bind(port, '127.0.0.1'), 'listening')
    this.#socket = socket
    return this
  }

  close(): void {
    this.#socket?.close()
    this.#socket = undefined
  }

  stopMeddling(): void {
    this.meddle = FAITHFUL
  }

  handle(request: Buffer): Buffer | undefined {
    const reply = answer(this, request)
    if (reply) this.handled.push(request.readUInt8(1))
    return reply
  }

  /** As it left the factory: no cards, no profiles, no events and no idea of the time. */
  reset(): void {
    this.memory = new FakeMemory()
    this.events = []
    this.newestEvent = 0
    this.aheadMs = FACTORY_TIME_MS - this.options.nowMs()
    this.log({ type: 3, reason: REASON.powerOn })
  }

  /** Says whether it let the card in. */
  swipe(card: number, door: number, { pin = 0, isLeaving = false } = {}): boolean {
    const reason = this.memory.judge(card, door, pin, this.time)
    const granted = reason === REASON.granted
    if (granted) this.release(door)
    // As the simulator does, it logs a granted card as a door event.
    this.log({ type: granted ? 2 : 1, granted, door, card, reason, direction: isLeaving ? 2 : 1 })
    return granted
  }

  pressExit(door: number): void {
    const granted = this.release(door)
    this.#logAtDoor({ door, granted, card: 1, reason: granted ? REASON.button : REASON.buttonLocked })
  }

  swing(door: number, isOpen: boolean): void {
    this.memory.door(door).isOpen = isOpen
    this.#logAtDoor({
      door,
      granted: true,
      card: isOpen ? 8 : 9,
      reason: isOpen ? REASON.opened : REASON.closed,
    })
  }

  setFire(isFire: boolean): void {
    this.isFire = isFire
    if (isFire) this.log({ type: 3, reason: REASON.fire })
  }

  isReleased(number: number): boolean {
    const { mode, releasedUntilMs } = this.memory.door(number)
    return this.isFire || mode === 1 || (mode === 3 && this.options.nowMs() < releasedUntilMs)
  }

  /** A door in its closed mode stays locked, even to its exit button. */
  release(number: number): boolean {
    const door = this.memory.door(number)
    if (door.mode !== 2) door.releasedUntilMs = this.options.nowMs() + door.delaySeconds * 1000
    return door.mode !== 2
  }

  log(event: Partial<FakeEvent> & Pick<FakeEvent, 'reason'>): void {
    this.events.push({
      type: 2,
      granted: false,
      door: 0,
      direction: 1,
      card: 0,
      time: digitsOf(this.time),
      ...event,
    })
    this.newestEvent++
    if (this.events.length > this.options.eventCapacity) this.events.shift()
  }

  #logAtDoor(event: Parameters<FakeBoard['log']>[0]): void {
    if (this.memory.recordsDoorEvents) this.log(event)
  }

  #hear(request: Buffer, { port, address }: RemoteInfo): void {
    if (!this.answers) return
    this.meddle(
      request,
      () => this.handle(request),
      (reply) => this.#socket?.send(reply, port, address),
    )
  }
}

/** The number that a board gives a card at a Wiegand 26 reader: its facility, and then five decimal digits. */
export function wiegand26Number(keycode: string): number {
  const [facility, within] = [keycode.slice(2, 4), keycode.slice(4)].map((hex) => Number.parseInt(hex, 16))
  return Number(`${facility}${String(within).padStart(5, '0')}`)
}
