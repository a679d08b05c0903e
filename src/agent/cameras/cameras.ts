import { randomUUID } from 'node:crypto'
import { EventEmitter } from 'node:events'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { type CameraSetting, MOST_MOMENTS, type Moment, type Shot } from '#contracts/agent-cameras.ts'
import type { DeviceEvent } from '#contracts/agent-events.ts'
import type { CameraFault } from '#domain/cameras/faults.ts'
import { isOfTheMoment, STILL_ALLOWANCES } from '#domain/cameras/stills.ts'
import type { Quality } from '#domain/cameras/streams.ts'
import { MINUTE_MS } from '#domain/time/durations.ts'
import type { Surroundings } from '../surroundings.ts'
import { Fetcher } from './fetcher.ts'
import type { Photographer } from './ffmpeg.ts'
import { StillTray } from './still-tray.ts'

/** Long enough to wait for a key frame, which some cameras send only every few seconds. */
const LIMIT_MS = 8000

const withoutFfmpeg: Photographer = async () => ({ fault: 'no-ffmpeg' })

/** An agent's cameras. Nothing else waits for it, and it keeps their passwords off the disk. */
export class Cameras extends EventEmitter<{ taken: []; failed: [cameraId: string, fault: CameraFault] }> {
  readonly tray = new StillTray()
  settings: readonly CameraSetting[] = []
  readonly #now: () => Date
  /** Apart, so that live views never keep a still waiting. */
  readonly #forViewers: Fetcher
  readonly #forEvents: Fetcher
  /** By camera: the events that its still in hand will be of. */
  readonly #subjects = new Map<string, Moment[]>()
  /** By door and type of event: when each of the last minute's was given a still. */
  readonly #recent = new Map<string, number[]>()

  constructor({ photographer = withoutFfmpeg, cameraLimitMs = LIMIT_MS }: Surroundings, now: () => Date) {
    super()
    this.#now = now
    this.#forViewers = new Fetcher(photographer, { atOnce: 3, limitMs: cameraLimitMs })
    this.#forEvents = new Fetcher(photographer, { atOnce: 3, limitMs: cameraLimitMs })
  }

  /** Nothing, for a camera that is not its own. */
  look(cameraId: string, quality: Quality): Promise<Shot> | undefined {
    const camera = this.settings.find((it) => it.cameraId === cameraId)
    return camera && this.#forViewers.fetch(camera, quality)
  }

  /** An event that a board kept while nobody was asking gets no still. */
  notice({ doorId, type, at }: DeviceEvent): void {
    if (doorId && this.settings.length > 0 && isOfTheMoment(at, this.#now().getTime()))
      this.photograph({ doorId, type, at: new Date(at).toISOString() })
  }

  photograph(moment: Moment): void {
    const watching = this.settings.filter(({ doorIds }) => doorIds.includes(moment.doorId))
    if (watching.length === 0 || !this.#allows(moment)) return
    for (const camera of watching) {
      const subjects = this.#subjects.get(camera.cameraId)
      if (subjects) subjects.push(moment)
      else void this.#takeStill(camera, [moment])
    }
  }

  async close(): Promise<void> {
    await Promise.all([this.#forViewers.close(), this.#forEvents.close()])
  }

  #allows({ doorId, type }: Moment): boolean {
    const key = `${doorId} ${type}`
    const nowMs = this.#now().getTime()
    const times = this.#recent.get(key)?.filter((ms) => Math.abs(nowMs - ms) < MINUTE_MS) ?? []
    if (times.length >= (STILL_ALLOWANCES[type]?.perMinute ?? 0)) return false
    this.#recent.set(key, [...times, nowMs])
    return true
  }

  async #takeStill(camera: CameraSetting, subjects: Moment[]): Promise<void> {
    const { cameraId } = camera
    this.#subjects.set(cameraId, subjects)
    // Starting a process takes some milliseconds, which the door's own business must not wait for.
    await nextTurn()
    const shot = await this.#forEvents.fetch(camera, 'mid')
    this.#subjects.delete(cameraId)
    if ('fault' in shot) {
      this.emit('failed', cameraId, shot.fault)
      return
    }
    const takenAt = this.#now().toISOString()
    const moments = subjects.slice(0, MOST_MOMENTS)
    this.tray.add({ type: 'still', stillId: randomUUID(), cameraId, takenAt, moments, ...shot })
    this.emit('taken')
  }
}
