import type { WebSocket } from 'ws'
import { parseJson } from '#contracts/core/parse-json.ts'
import { playerReport, type Showing } from '#contracts/screens.ts'
import type { Cue, PlayerReport, Playing, ToPlayer } from '#domain/notice-boards/player-link.ts'
import type { Clock } from '#platform/clock.ts'
import type { Sighting } from '../sightings.ts'

export const TRY_LATER = 1013

const POLICY_VIOLATION = 1008
/** A player this far behind is dropped. It gets the latest programme alone when it comes back. */
const MAX_BUFFERED_BYTES = 4_000_000

/** One player's socket, and what has passed over it. */
export class Line {
  readonly secretHash: string
  /** Once it is known to be paired. */
  screen: { screenId: string; clientId: string } | undefined
  readonly #socket: WebSocket
  readonly #clock: Clock
  #heardAt: string
  #answeredPing = true
  #playing: Playing | undefined
  #report: PlayerReport = { revision: null, noticeMessageId: null }
  #codeExpiry: NodeJS.Timeout | undefined

  /** `onUpdated` hears when the player has another programme whole. */
  constructor(socket: WebSocket, secretHash: string, clock: Clock, onUpdated: () => void) {
    this.#socket = socket
    this.secretHash = secretHash
    this.#clock = clock
    this.#heardAt = clock.now().toISOString()

    socket.on('pong', () => this.#hear())
    socket.on('close', () => clearTimeout(this.#codeExpiry))
    socket.on('message', (data: Buffer) => {
      const report = parseJson(playerReport, data.toString())
      if (!report) return this.close(POLICY_VIOLATION)
      const isUpdated = report.revision !== this.#report.revision
      this.#report = report
      this.#hear()
      if (isUpdated) onUpdated()
    })
  }

  get isOpen(): boolean {
    return this.#socket.readyState === this.#socket.OPEN
  }

  showCode(code: string, expiresAt: string, onExpired: () => void): void {
    this.#send({ type: 'code', code })
    clearTimeout(this.#codeExpiry)
    this.#codeExpiry = setTimeout(onExpired, Date.parse(expiresAt) - this.#clock.now().getTime())
  }

  /** Sends nothing that the player has been sent already. */
  play(playing: Playing): void {
    if (playing.revision === this.#playing?.revision && playing.turn === this.#playing.turn) return
    this.#playing = playing
    this.#send({ type: 'play', ...playing })
  }

  beat(): void {
    if (!this.#answeredPing) return this.#socket.terminate()
    this.#answeredPing = false
    this.#socket.ping()
    this.#send({ type: 'beat' })
  }

  close(code: number): void {
    this.#socket.close(code)
  }

  sighting(): Sighting | undefined {
    if (!this.screen) return undefined
    const { screenId } = this.screen
    const { revision } = this.#report
    return {
      screenId,
      isConnected: this.isOpen,
      lastSeenAt: this.#heardAt,
      revision,
      showing: this.#showing(),
    }
  }

  /** A player gives only an id, so no words of its own reach the office. */
  #showing(): Showing | null {
    const { emergency, notices = [] } = this.#playing?.programme ?? {}
    const { revision, noticeMessageId } = this.#report
    if (emergency && revision === this.#playing?.revision)
      return { title: emergency.title, isEmergency: true }
    const notice = notices.find((it) => it.noticeMessageId === noticeMessageId)
    return notice ? { title: notice.title, isEmergency: false } : null
  }

  #hear(): void {
    this.#answeredPing = true
    this.#heardAt = this.#clock.now().toISOString()
  }

  #send(cue: Cue): void {
    const message: ToPlayer = { ...cue, nowMs: this.#clock.now().getTime() }
    if (this.#socket.bufferedAmount > MAX_BUFFERED_BYTES) this.#socket.terminate()
    else this.#socket.send(JSON.stringify(message))
  }
}
