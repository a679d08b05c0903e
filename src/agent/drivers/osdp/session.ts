import { randomBytes } from 'node:crypto'
import { BLOCK, encodeFrame, type Frame, type Heading, type Message } from './frame.ts'
import { COMMAND, NAK, REPLY } from './messages.ts'
import { DEFAULT_KEY, isSame, SecureChannel } from './secure-channel.ts'

/** A device's proof is eight bytes that name it, its random number and its cryptogram. */
const PROOF = { randomAt: 8, cryptogramAt: 16, length: 32 }

export type Ending = 'wrong-key' | 'insecure' | 'broken'

type Heard =
  /** It was busy, or the command reached it garbled. */
  | { kind: 'again' }
  | { kind: 'handshake' }
  | { kind: 'reply'; reply: Message }
  | { kind: 'ended'; why: Ending }

/** One Secure Channel session with one device, from its challenge on. It has no way to send plain text. */
export class Session {
  /** The frame that awaits an answer. A retry repeats it, with its sequence number and its MAC. */
  outstanding: Buffer | undefined
  readonly #address: number
  readonly #key: Buffer
  readonly #random = randomBytes(8)
  #sequence = 0
  #channel: SecureChannel | undefined
  #isSecure = false

  constructor(address: number, key: Buffer) {
    this.#address = address
    this.#key = key
    this.#shakeHands(BLOCK.challenge, COMMAND.challenge, this.#random)
  }

  get isSecure(): boolean {
    return this.#isSecure
  }

  /** Only once it is secure, and nothing is outstanding. */
  ask(command: Message): Buffer {
    if (!this.#channel || this.outstanding) throw new Error('The session is not ready for a command')
    this.#advance()
    this.outstanding = this.#channel.seal(this.#heading, command)
    return this.outstanding
  }

  /** Nothing, for a frame that is late, repeated or forged. */
  take(frame: Frame): Heard | undefined {
    if (!this.outstanding) return undefined
    if (!frame.signature && frame.code === REPLY.busy) return { kind: 'again' }
    if (!frame.signature && frame.code === REPLY.nak) return this.#takeBareRefusal(frame.data[0])
    if (frame.sequence !== this.#sequence) return undefined
    if (!this.#channel) return this.#takeProof(frame)
    if (!this.#isSecure) return this.#takeFirstMac(frame, this.#channel)

    const reply = this.#channel.open(frame)
    if (!reply) return undefined
    this.outstanding = undefined
    return { kind: 'reply', reply }
  }

  /** Anyone could have sent it, so the most that it can do is to begin a new session. */
  #takeBareRefusal(code: number | undefined): Heard {
    if (code === NAK.garbled) return { kind: 'again' }
    if (this.#channel) return { kind: 'ended', why: 'broken' }
    return { kind: 'ended', why: code === NAK.noSecureChannel ? 'insecure' : 'wrong-key' }
  }

  #takeProof({ code, data }: Frame): Heard | undefined {
    if (code !== REPLY.deviceProof || data.length !== PROOF.length) return undefined
    const channel = new SecureChannel(
      this.#key,
      this.#random,
      data.subarray(PROOF.randomAt, PROOF.cryptogramAt),
    )
    if (!isSame(channel.deviceCryptogram, data.subarray(PROOF.cryptogramAt)))
      return { kind: 'ended', why: 'wrong-key' }
    this.#channel = channel
    this.#advance()
    this.#shakeHands(BLOCK.panelProof, COMMAND.panelProof, channel.panelCryptogram)
    return { kind: 'handshake' }
  }

  #takeFirstMac({ code, data }: Frame, channel: SecureChannel): Heard | undefined {
    if (code !== REPLY.firstMac) return undefined
    if (!isSame(channel.firstMac, data)) return { kind: 'ended', why: 'broken' }
    this.#isSecure = true
    this.outstanding = undefined
    return { kind: 'handshake' }
  }

  #shakeHands(block: number, code: number, data: Buffer): void {
    const security = [block, this.#key === DEFAULT_KEY ? 0 : 1]
    this.outstanding = encodeFrame({ ...this.#heading, security, code, data })
  }

  get #heading(): Heading {
    return { address: this.#address, isReply: false, sequence: this.#sequence }
  }

  /** Nought is only for starting afresh. */
  #advance(): void {
    this.#sequence = (this.#sequence % 3) + 1
  }
}
