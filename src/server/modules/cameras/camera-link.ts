import type { Wire } from '#agent/link/wire.ts'
import type {
  CameraMessageToAgent,
  CameraMessageToServer,
  CameraSetting,
  Moment,
  PictureMessage,
  StillMessage,
} from '#contracts/agent-cameras.ts'
import type { DeviceEvent } from '#contracts/agent-events.ts'
import { deservesStill, isOfTheMoment } from '#domain/cameras/stills.ts'
import { LONGEST_SIDES, type Quality } from '#domain/cameras/streams.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { Invalid } from '#platform/errors.ts'
import { type FileContent, stageFile } from '#platform/files/files.ts'
import { redrawPicture } from '#platform/files/images.ts'
import type { Platform } from '#platform/platform.ts'
import { Chore, Lane } from '#system/turns.ts'
import { forgetFault, saveAnswer } from './live-pictures.ts'
import { momentPassed, type Stream } from './signals.ts'
import type { SiteCamera } from './site-cameras.ts'
import { attachStill, findSubjects } from './stills.ts'

/** An honest agent has one still on its way, and an answer for each stream that is being watched. */
const MOST_WAITING = 16

type ReadCameras = (siteId: string) => Promise<SiteCamera[]>

interface Device {
  deviceId: string
  clientId: string
  siteId: string
}

/** What an agent sends is an upload like any other. Nothing comes back, unless it is a picture. */
async function redraw(jpeg: string, quality: Quality): Promise<FileContent | undefined> {
  return redrawPicture(Buffer.from(jpeg, 'base64'), LONGEST_SIDES[quality]).catch((error: unknown) => {
    if (error instanceof Invalid) return undefined
    throw error
  })
}

/** The cameras' part in one agent's connection. Its turns are its own, and its failures never end the connection. */
export class CameraLink {
  readonly #platform: Platform
  readonly #device: Device
  readonly #wire: Wire
  readonly #readCameras: ReadCameras
  readonly #onError = (err: unknown): void =>
    this.#platform.log.error(
      { err, deviceId: this.#device.deviceId },
      "An agent's cameras could not be served",
    )
  readonly #review = new Chore(() => this.#sendCameras(), this.#onError)
  readonly #lanes = { picture: new Lane(), still: new Lane() }
  readonly #waiting = { picture: 0, still: 0 }
  #atSite: SiteCamera[] = []
  #told = '[]'

  constructor(platform: Platform, device: Device, wire: Wire, readCameras: ReadCameras) {
    this.#platform = platform
    this.#device = device
    this.#wire = wire
    this.#readCameras = readCameras
  }

  review(): void {
    this.#review.request()
  }

  /** After any review, so that a camera which has just been saved is tried as it now is. */
  async askForPicture({ cameraId, quality }: Stream): Promise<void> {
    await this.#review.idle()
    this.#send({ type: 'picture-request', cameraId, quality })
  }

  askForStill(moment: Moment): void {
    this.#send({ type: 'moments', moments: [moment] })
  }

  /** Tells the site's other agents what has just happened in front of their cameras. It reads nothing. */
  passOn(work: ClientWork, arrivals: readonly { event: DeviceEvent }[]): void {
    for (const { commDeviceId: deviceId, doorIds } of this.#atSite) {
      if (!deviceId || deviceId === this.#device.deviceId) continue
      for (const { doorId, type, at } of arrivals.map(({ event }) => event)) {
        if (!doorId || !doorIds.includes(doorId) || !deservesStill(type)) continue
        if (isOfTheMoment(at, Date.parse(work.now)))
          work.signal(momentPassed, { deviceId, moment: { doorId, type, at: new Date(at).toISOString() } })
      }
    }
  }

  receive(message: CameraMessageToServer): void {
    const { type } = message
    if (this.#waiting[type] >= MOST_WAITING) return
    this.#waiting[type]++
    void this.#lanes[type].run(async () => {
      await this.#review.idle()
      if (this.#wire.isOpen) await this.#save(message).catch(this.#onError)
      if (message.type === 'still') this.#send({ type: 'still-received', stillId: message.stillId })
      this.#waiting[type]--
    })
  }

  async stop(): Promise<void> {
    await Promise.all([this.#review.stop(), this.#lanes.picture.idle(), this.#lanes.still.idle()])
  }

  get #own(): SiteCamera[] {
    return this.#atSite.filter((it) => it.commDeviceId === this.#device.deviceId)
  }

  async #save(message: CameraMessageToServer): Promise<void> {
    const own = this.#own.find((it) => it.cameraId === message.cameraId)
    if (!own) return
    await (message.type === 'still' ? this.#saveStill(own, message) : this.#savePicture(own, message))
  }

  async #savePicture({ cameraId, siteId }: SiteCamera, { quality, shot }: PictureMessage): Promise<void> {
    const outcome = 'fault' in shot ? shot.fault : await redraw(shot.jpeg, quality)
    await this.#transact((work) => saveAnswer(work, { cameraId, quality, siteId }, outcome ?? 'unreadable'))
  }

  async #saveStill({ cameraId, siteId, name }: SiteCamera, still: StillMessage): Promise<void> {
    const subjects = await this.#transact((work) => findSubjects(work, still))
    if (subjects.length === 0) return
    const content = await redraw(still.jpeg, 'mid')
    const stream = { cameraId, quality: 'mid', siteId } as const
    if (!content) return this.#transact((work) => saveAnswer(work, stream, 'unreadable'))
    const taken = { cameraId, cameraName: name, takenAt: still.takenAt }
    for (const subject of subjects) {
      const staged = await stageFile(this.#platform.files, content)
      await this.#transact((work) => attachStill(work, subject, taken, staged))
    }
    await this.#transact((work) => forgetFault(work, stream))
  }

  async #sendCameras(): Promise<void> {
    const { secrets } = this.#platform
    this.#atSite = await this.#readCameras(this.#device.siteId)
    const text = JSON.stringify(this.#own)
    if (text === this.#told) return
    this.#told = text
    const cameras = this.#own.map((row): CameraSetting => {
      const { cameraId, protocol, host, port, highPath, midPath, lowPath, username, doorIds } = row
      const password = row.passwordSealed && secrets.open(row.passwordSealed)
      return { cameraId, protocol, host, port, highPath, midPath, lowPath, username, password, doorIds }
    })
    this.#send({ type: 'cameras', cameras })
  }

  #transact<T>(run: (work: ClientWork) => Promise<T>): Promise<T> {
    return this.#platform.transactions.asSystem(this.#device.clientId, run)
  }

  #send(message: CameraMessageToAgent): void {
    this.#wire.send(message)
  }
}
