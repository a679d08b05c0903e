import { randomBytes } from 'node:crypto'
import { expect, onTestFinished } from 'vitest'
import type { AccessList } from '#agent/access-list.ts'
import type { Verdict } from '#agent/doorkeeper.ts'
import type { DriverHost } from '#agent/drivers/driver.ts'
import { OsdpDriver } from '#agent/drivers/osdp/osdp-driver.ts'
import type { Timings } from '#agent/drivers/osdp/timings.ts'
import type { Presented } from '#contracts/agent.ts'
import type { DeviceReport, Warning } from '#contracts/agent-devices.ts'
import type { DoorRules } from '#domain/access/rules.ts'
import { NO_WIRING, type Wiring } from '#domain/hardware/wiring.ts'
import { wrapKey } from '#system/wrapped-key.ts'
import { FakeOsdpBus } from './fake-osdp-bus.ts'
import type { FakeOsdpDevice } from './fake-osdp-device.ts'
import { QUICK_TIMINGS } from './osdp-rig.ts'

export const GOOD_CARD = '9EA68671'
export const GOOD_PIN = '4821'

/** The OSDP driver with no agent and no server. Door n has a reader at address n, with its lock, exit button and contact. */
export class Workbench {
  readonly doors: DoorRules[] = []
  readonly wiring: Wiring = structuredClone(NO_WIRING)
  readonly events: Verdict['event'][] = []
  readonly presented: Presented[] = []
  readonly log: string[] = []
  readonly driver: OsdpDriver
  devices: DeviceReport[] = []
  warnings: Warning[] = []
  isOnHoldOpen = false
  /** What the journal makes its callers wait for. */
  disk = Promise.resolve()
  readonly #clientKey = randomBytes(32)

  constructor(address: string, timings: Partial<Timings> = {}) {
    const baudRate = address.startsWith('/') ? 115_200 : null
    this.wiring.connection = { address, baudRate, serialNumber: null, cardDays: null }
    this.driver = new OsdpDriver(this.#host(), { ...QUICK_TIMINGS, ...timings })
    onTestFinished(() => this.driver.stop())
  }

  get types(): string[] {
    return this.events.map((it) => it.type)
  }

  get kinds(): string[] {
    return this.warnings.map((it) => it.kind)
  }

  reportOf(deviceId: string): DeviceReport | undefined {
    return this.devices.find((it) => it.deviceId === deviceId)
  }

  wrap(deviceId: string, key: Buffer): string {
    return wrapKey(this.#clientKey, deviceId, key)
  }

  /** Returns its reader's key. */
  addDoor(number: number): Buffer {
    const [doorId, readerId, key] = [`door ${number}`, `reader ${number}`, randomBytes(16)]
    const times = { unlockSeconds: 5, openWarningSeconds: 30, extraSeconds: 10 }
    this.doors.push({ doorId, number, readsOut: false, requiresPin: false, ...times })
    const terminal = { doorId, readerId, nodeId: null }
    this.wiring.readers.push({
      ...terminal,
      udn: null,
      direction: 'in',
      format: 'wiegand-34',
      byteOrder: 'as-sent',
      sounder: true,
      longRange: false,
      ledColour: 'blue',
      osdpAddress: number,
      osdpType: 'reader-with-keypad',
      wrappedKey: this.wrap(readerId, key),
      wiegandChannel: null,
    })
    const lock = { number: 1, function: 'follows-lock', inverted: false, pulseSeconds: null } as const
    this.wiring.outputs.push({ ...terminal, ...lock, outputId: `lock ${number}` })
    this.wiring.inputs.push(
      { ...terminal, inputId: `exit ${number}`, number: 1, function: 'exit-button', normallyClosed: false },
      {
        ...terminal,
        inputId: `contact ${number}`,
        number: 2,
        function: 'door-contact',
        normallyClosed: true,
      },
    )
    return key
  }

  load(): Promise<void> {
    const list = structuredClone({ controllerId: 'controller', doors: this.doors, wiring: this.wiring })
    return this.driver.load(list as unknown as AccessList)
  }

  #judge({ doorId, requiresPin }: DoorRules, presented: Presented): Verdict {
    const { keycode, pin } = presented
    this.presented.push(presented)
    const isGranted = keycode ? keycode === GOOD_CARD && (!requiresPin || pin === GOOD_PIN) : pin === GOOD_PIN
    return {
      reason: isGranted ? 'granted' : 'no-access',
      extraTime: false,
      event: { type: isGranted ? 'access-granted' : 'access-refused', doorId },
    }
  }

  #host(): DriverHost {
    return {
      judge: (door, presented) => this.#judge(door, presented),
      isOnHoldOpen: () => this.isOnHoldOpen,
      report: (event) => {
        this.events.push(event)
        return this.disk
      },
      doorsChanged() {},
      observe: async (devices) => {
        this.devices = devices
      },
      warn: async (warnings) => {
        this.warnings = warnings
      },
      nowMs: Date.now,
      clientKey: () => this.#clientKey,
      keep(_name, _schema, blank) {
        const kept = {
          value: blank,
          async set(value: typeof blank): Promise<void> {
            kept.value = value
          },
        }
        return kept
      },
      log: { info: (text) => this.log.push(text), error: console.error },
    }
  }
}

interface Fitted {
  bench: Workbench
  bus: FakeOsdpBus
  /** From door 1. */
  readers: FakeOsdpDevice[]
}

/** Doors whose readers have their keys. Nothing has been loaded yet. */
export async function fitDoors(count = 1, timings: Partial<Timings> = {}): Promise<Fitted> {
  const bus = await FakeOsdpBus.start()
  onTestFinished(() => bus.stop())
  const bench = new Workbench(bus.address, timings)
  const readers = Array.from({ length: count }, (_, index) => bus.add(index + 1, bench.addDoor(index + 1)))
  for (const reader of readers) reader.inputs = [0, 1]
  return { bench, bus, readers }
}

/** The same, once each reader shows that it is ready. */
export async function workingDoors(count = 1, timings: Partial<Timings> = {}): Promise<Fitted> {
  const fitted = await fitDoors(count, timings)
  await fitted.bench.load()
  await untilReady(...fitted.readers)
  return fitted
}

export async function untilReady(...readers: FakeOsdpDevice[]): Promise<void> {
  await expect.poll(() => readers.every((it) => it.isPolled && it.led !== 'off')).toBe(true)
}

/** Once it has been polled and has nothing left to say, so that whatever was going to happen has. */
export async function untilDrained(reader: FakeOsdpDevice): Promise<void> {
  reader.isPolled = false
  await expect.poll(() => reader.isPolled).toBe(true)
}
