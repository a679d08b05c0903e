import { randomUUID } from 'node:crypto'
import { expect, onTestFinished } from 'vitest'
import { AccessList } from '#agent/access-list.ts'
import type { Verdict } from '#agent/doorkeeper.ts'
import type { DriverHost } from '#agent/drivers/driver.ts'
import type { Pace } from '#agent/drivers/uhppote/pace.ts'
import { UhppoteDriver } from '#agent/drivers/uhppote/uhppote-driver.ts'
import type { Keep } from '#agent/storage/state-store.ts'
import type { DeviceReport, Warning } from '#contracts/agent-devices.ts'
import type { ControllerRules, CredentialRules, DoorRules, Grant } from '#domain/access/rules.ts'
import { type Connection, DEFAULT_CARD_DAYS } from '#domain/hardware/connection.ts'
import { NO_WIRING, type Wiring } from '#domain/hardware/wiring.ts'
import { digestPin } from '#system/pin-digest.ts'
import { clock } from '../clock.ts'
import { FakeBoard } from './fake-board.ts'
import type { FakeOptions } from './fake-board-protocol.ts'

// A UHPPOTE driver with no agent or server around it, for tests that would be slow with them.

export const CLIENT_KEY = Buffer.alloc(32, 7)
const EPOCH = randomUUID()
const QUICK: Pace = { pollMs: 5, replyMs: 1000, inspectMs: 60_000, auditMs: 60_000 }

/** The same id for the same number. */
export const idOf = (number: number): string => `00000000-0000-4000-8000-${String(number).padStart(12, '0')}`
export const keycodeOf = (number: number): string => number.toString(16).toUpperCase().padStart(8, '0')

export function doorRules(number: number, changes: Partial<DoorRules> = {}): DoorRules {
  const timings = { unlockSeconds: 5, openWarningSeconds: 30, extraSeconds: 10 }
  return { doorId: idOf(number), number, readsOut: false, requiresPin: false, ...timings, ...changes }
}

export function grantOf(door: number, changes: Partial<Grant> = {}): Grant {
  return { doorId: idOf(door), timeProfileId: null, home: false, passesLockdown: false, ...changes }
}

/** At a Wiegand 34 reader, its card has this number. */
export function fobRules(
  number: number,
  { pin, ...changes }: Partial<CredentialRules> & { pin?: string } = {},
): CredentialRules {
  return {
    fobId: idOf(number),
    status: 'live',
    keycode: keycodeOf(number),
    numberPlate: null,
    pinDigest: pin ? digestPin(CLIENT_KEY, pin) : null,
    validity: { validFrom: null, validTo: null },
    holderValidity: null,
    timeProfileId: null,
    extraTime: false,
    grants: [grantOf(1)],
    ...changes,
  }
}

interface Contents extends Partial<Omit<ControllerRules, 'wiring'>> {
  fobs?: CredentialRules[]
  wiring?: Partial<Wiring>
  isWhole?: boolean
}

/** Makes the list hold just this. */
export function fillList(
  list: AccessList,
  { fobs = [], isWhole = true, wiring, ...rules }: Contents,
): AccessList {
  const kept = new Set(fobs.map((it) => it.fobId))
  const whole = { timeZone: 'Europe/London', doors: [doorRules(1), doorRules(2)], timeProfiles: [], ...rules }
  list.apply({
    controllerId: list.controllerId,
    epoch: isWhole ? EPOCH : null,
    revision: list.position.revision + 1,
    startsSnapshot: false,
    rules: JSON.stringify({ ...whole, wiring: { ...NO_WIRING, ...wiring } }),
    removed: [...list.credentials()].map((it) => it.fobId).filter((it) => !kept.has(it)),
    stored: fobs.map((it) => JSON.stringify(it)),
    checksum: null,
  })
  return list
}

/** What it keeps outlasts whatever was given it, as if on disk. */
export function keepInMemory(): Keep {
  const values = new Map<string, string>()
  return (name, schema, blank) => {
    const text = values.get(name)
    const kept = {
      value: text ? schema.parse(JSON.parse(text)) : blank,
      async set(value: typeof blank): Promise<void> {
        kept.value = value
        values.set(name, JSON.stringify(value))
      },
    }
    return kept
  }
}

export class Bench {
  readonly list = new AccessList(idOf(0))
  readonly events: Verdict['event'][] = []
  readonly errors: unknown[] = []
  readonly signed = { restricted: 0, completed: 0 }
  warnings: Warning[] = []
  devices: DeviceReport[] = []
  connection: Connection
  driver: UhppoteDriver
  ticket = 0
  readonly #makeDriver: () => UhppoteDriver

  constructor(
    connection: Pick<Connection, 'address' | 'serialNumber'>,
    nowMs: () => number,
    pace: Partial<Pace> = {},
  ) {
    const notAsked = (): never => {
      throw new Error('A board decides by itself')
    }
    const host: DriverHost = {
      judge: notAsked,
      isOnHoldOpen: notAsked,
      report: async (event) => void this.events.push(event),
      doorsChanged() {},
      observe: async (devices) => void (this.devices = devices),
      warn: async (warnings) => void (this.warnings = warnings),
      nowMs,
      clientKey: () => CLIENT_KEY,
      keep: keepInMemory(),
      log: { info() {}, error: (details: unknown) => void this.errors.push(details) },
    }
    this.connection = { ...connection, cardDays: DEFAULT_CARD_DAYS, baudRate: null }
    this.#makeDriver = () => new UhppoteDriver(host, { ...QUICK, ...pace })
    this.driver = this.#makeDriver()
  }

  get isLoaded(): boolean {
    return this.signed.completed === this.ticket
  }

  /** It does not wait for the board. */
  give(contents: Contents): Promise<void> {
    fillList(this.list, { ...contents, wiring: { connection: this.connection, ...contents.wiring } })
    return this.#load()
  }

  async restart(whileStopped?: () => unknown): Promise<void> {
    await this.driver.stop()
    await whileStopped?.()
    this.driver = this.#makeDriver()
    await this.#load()
  }

  logged(...types: Verdict['event']['type'][]): Verdict['event'][] {
    return this.events.filter((it) => types.includes(it.type))
  }

  #load(): Promise<void> {
    const ticket = ++this.ticket
    return this.driver.load(this.list, {
      restricted: () => (this.signed.restricted = ticket),
      completed: () => (this.signed.completed = ticket),
    })
  }
}

/** A driver and a fake board, which share the tests' clock and are stopped when the test ends. */
export async function startBench({
  at = '2027-06-30T12:00:00Z',
  pace,
  ...options
}: Partial<FakeOptions> & { at?: string; pace?: Partial<Pace> } = {}): Promise<{
  bench: Bench
  board: FakeBoard
  load: (contents: Contents) => Promise<void>
  loaded: () => Promise<void>
}> {
  clock.set(at)
  const nowMs = (): number => clock.now().getTime()
  const board = await new FakeBoard({ nowMs, ...options }).listen()
  const bench = new Bench({ address: board.address, serialNumber: board.options.serialNumber }, nowMs, pace)
  onTestFinished(async () => {
    await bench.driver.stop()
    board.close()
    expect(bench.errors).toEqual([])
  })
  const loaded = (): Promise<void> => expect.poll(() => bench.isLoaded, { interval: 5 }).toBe(true)
  return { bench, board, loaded, load: (contents) => bench.give(contents).then(loaded) }
}
