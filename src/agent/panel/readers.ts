import type { Presented } from '#contracts/agent.ts'
import type { Readout } from '#contracts/fleet.ts'
import type { Reason } from '#domain/access/rules.ts'
import { decodeCard } from '#domain/hardware/card-bits.ts'
import { DEFAULT_CONTROLLER_SETTINGS, type ReaderRules } from '#domain/hardware/wiring.ts'
import type { DriverHost } from '../drivers/driver.ts'
import type { Door } from './door.ts'

/** A long-range reader has to lose sight of a fob for this long before it reads it anew. */
const REPEAT_MS = 5000

interface Sent extends Presented {
  /** A card, as it came down the wire. */
  bits?: string | null | undefined
  /** With none, the controller's default format holds. */
  reader?: ReaderRules | undefined
  commandId?: string | undefined
}

interface Reading {
  reason: Reason
  readout: Readout
  /** Resolves once its event is on disk. */
  logged: Promise<void>
}

/** Turns what readers send into reads, and says how each reader should show its answer. */
export class Readers {
  settings = DEFAULT_CONTROLLER_SETTINGS
  readonly #host: DriverHost
  /** What long-range readers have in sight, and what each was answered. */
  readonly #inSight = new Map<string, { seenAtMs: number; reason: Reason }>()

  constructor(host: DriverHost) {
    this.#host = host
  }

  /** It answers at once, so that neither a lock nor an LED waits for the disk. */
  read(door: Door, { bits, reader, commandId, ...given }: Sent): Reading {
    const { defaultFormat: format, defaultByteOrder: byteOrder } = this.settings
    const card = bits ? decodeCard(bits, reader ?? { format, byteOrder }) : undefined
    const source = { deviceId: reader?.readerId, commandId }
    if (card && 'misread' in card) {
      const logged = this.#host.report({
        type: 'card-misread',
        doorId: door.rules.doorId,
        ...source,
        ...card,
      })
      const readout = { keycode: null, ...card, isRepeat: false, ...shown(reader, false) }
      return { reason: 'unknown-credential', readout, logged }
    }

    const presented = { ...given, ...card, direction: reader?.direction ?? given.direction }
    const decoded = { keycode: presented.keycode ?? null, misread: null }
    const sight = reader?.longRange
      ? JSON.stringify([reader.readerId, decoded.keycode, given.numberPlate, given.pin])
      : ''
    const earlier = this.#sighted(sight)
    if (earlier) {
      // Someone who waits at the way out must not find it locked again.
      if (earlier === 'granted' && presented.direction === 'out') door.release()
      return {
        reason: earlier,
        readout: { ...decoded, isRepeat: true, led: reader?.ledColour ?? null, beeps: 0 },
        logged: Promise.resolve(),
      }
    }

    const { reason, extraTime, event } = this.#host.judge(door.rulesInForce, presented)
    if (sight) this.#inSight.set(sight, { seenAtMs: performance.now(), reason })
    if (reason === 'granted') door.release(extraTime)
    const logged = this.#host.report({ ...event, ...source })
    return {
      reason,
      logged,
      readout: { ...decoded, isRepeat: false, ...shown(reader, reason === 'granted') },
    }
  }

  /** The answer that it was given, if it has stayed in sight since. */
  #sighted(sight: string): Reason | undefined {
    const nowMs = performance.now()
    for (const [key, { seenAtMs }] of this.#inSight)
      if (nowMs - seenAtMs >= REPEAT_MS) this.#inSight.delete(key)
    const seen = this.#inSight.get(sight)
    if (seen) seen.seenAtMs = nowMs
    return seen?.reason
  }
}

function shown(reader: ReaderRules | undefined, isGranted: boolean): Pick<Readout, 'led' | 'beeps'> {
  if (!reader) return { led: null, beeps: 0 }
  const beeps = isGranted ? 1 : 3
  return { led: isGranted ? 'green' : 'red', beeps: reader.sounder ? beeps : 0 }
}
