import { createHash, generateKeyPairSync, randomBytes, sign } from 'node:crypto'
import { isoCBOR } from '@simplewebauthn/server/helpers'
import { type Passkey, passkeyApi } from '#contracts/ways-in.ts'
import { Api, type Refusal } from './api.ts'
import { PASSWORD } from './tenant.ts'

type Cbor = Parameters<typeof isoCBOR.encode>[0]
type Options = Record<string, unknown> & { challenge: string }

/** How an answer differs from an honest one. */
interface Quirks {
  origin?: string
  relyingParty?: string
  isUnverified?: boolean
  counter?: number
  userHandle?: string
  attestation?: { format: string; statement: [string, Cbor][] }
}

const FLAGS = { present: 0x01, verified: 0x04, attested: 0x40 }
const sha256 = (data: string | Buffer): Buffer => createHash('sha256').update(data).digest()
const encode = (data: string | Uint8Array): string => Buffer.from(data).toString('base64url')

/** A device that holds one passkey, and the browser that speaks for it. */
export class Authenticator {
  readonly id = randomBytes(16).toString('base64url')
  readonly #keys = generateKeyPairSync('ec', { namedCurve: 'P-256' })
  readonly #origin: string
  #userHandle = ''
  #counter = 0

  constructor(origin: string) {
    this.#origin = origin
  }

  create(options: Options, quirks: Quirks = {}): object {
    this.#userHandle = (options.user as { id: string }).id
    const { x = '', y = '' } = this.#keys.publicKey.export({ format: 'jwk' })
    // COSE's numbers for an ES256 key on P-256.
    const key = new Map<number, Cbor>([
      [1, 2],
      [3, -7],
      [-1, 1],
      [-2, Buffer.from(x, 'base64url')],
      [-3, Buffer.from(y, 'base64url')],
    ])
    const id = Buffer.from(this.id, 'base64url')
    const credential = [Buffer.alloc(16), Buffer.from([0, id.length]), id, isoCBOR.encode(key)]
    const attestation = new Map<string, Cbor>([
      ['fmt', quirks.attestation?.format ?? 'none'],
      ['attStmt', new Map(quirks.attestation?.statement)],
      ['authData', Buffer.concat([this.#data(FLAGS.attested, quirks), ...credential])],
    ])
    const clientDataJSON = encode(this.#clientData('webauthn.create', options, quirks))
    return {
      id: this.id,
      response: { clientDataJSON, attestationObject: encode(isoCBOR.encode(attestation)) },
    }
  }

  get(options: Options, quirks: Quirks = {}): { id: string; response: Record<string, string> } {
    const clientData = this.#clientData('webauthn.get', options, quirks)
    const data = this.#data(0, quirks)
    const response = {
      clientDataJSON: encode(clientData),
      authenticatorData: encode(data),
      signature: encode(sign('sha256', Buffer.concat([data, sha256(clientData)]), this.#keys.privateKey)),
      userHandle: quirks.userHandle ?? this.#userHandle,
    }
    return { id: this.id, response }
  }

  async addTo(api: Api, name = 'Laptop'): Promise<Passkey> {
    return api.call(
      passkeyApi.add,
      this.create(await api.call(passkeyApi.beginAdding, { name, currentPassword: PASSWORD })),
    )
  }

  async signIn(url: string, quirks?: Quirks): Promise<Refusal & { api: Api }> {
    const nobody = new Api(url)
    const answer = this.get(await nobody.call(passkeyApi.beginSignIn), quirks)
    const { token, ...reply }: Refusal & { token?: string } = await nobody.refusal(passkeyApi.signIn, answer)
    return { ...reply, api: new Api(url, token) }
  }

  #clientData(type: string, { challenge }: Options, { origin = this.#origin }: Quirks): string {
    return JSON.stringify({ type, challenge, origin })
  }

  #data(flags: number, { relyingParty, isUnverified, counter }: Quirks): Buffer {
    const rest = Buffer.alloc(5)
    rest.writeUInt8(flags | FLAGS.present | (isUnverified ? 0 : FLAGS.verified))
    rest.writeUInt32BE(counter ?? ++this.#counter, 1)
    return Buffer.concat([sha256(relyingParty ?? new URL(this.#origin).hostname), rest])
  }
}
