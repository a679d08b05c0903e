import type { LookupAddress } from 'node:dns'
import { lookup } from 'node:dns/promises'
import {
  type ClientRequest,
  type IncomingHttpHeaders,
  type OutgoingHttpHeaders,
  Agent as PlainAgent,
  request as requestPlainly,
} from 'node:http'
import { request as requestSecurely, Agent as SecureAgent } from 'node:https'
import { isIP, type LookupFunction } from 'node:net'
import { isPublic, isWithin } from './networks.ts'

const MOST_BYTES_DROPPED = 16_384
/** An idle connection is closed sooner than most servers would close it. */
const KEEP_ALIVE = { keepAlive: true, timeout: 2000 }

export type Resolver = (host: string) => Promise<LookupAddress[]>

/** The guard would not call it. The message is safe to show to whoever gave the address. */
export class BarredHost extends Error {}

interface Posting {
  headers: OutgoingHttpHeaders
  body: Uint8Array | string
  timeoutMs: number
  /** Ends the call early. */
  stopping?: AbortSignal | undefined
}

interface Answer {
  status: number
  headers: IncomingHttpHeaders
}

/** The one way to call a host that a user has named. It keeps them from reaching the server's own network. */
export class HostGuard {
  readonly #allowedNetworks: readonly string[]
  readonly #resolve: Resolver
  readonly #lookUps = new Map<string, Promise<LookupAddress[]>>()
  readonly #plain = new PlainAgent(KEEP_ALIVE)
  readonly #secure = new SecureAgent(KEEP_ALIVE)

  constructor(allowedNetworks: readonly string[], resolve: Resolver = resolveBySystem) {
    this.#allowedNetworks = allowedNetworks
    this.#resolve = resolve
  }

  /** Where a URL leads. Each address must be public and reached by HTTPS, or else one that the operator allows. */
  async addressesOf({ protocol, hostname }: URL): Promise<LookupAddress[]> {
    const host = hostname.replace(/^\[|\]$/g, '')
    const family = isIP(host)
    const addresses = family ? [{ address: host, family }] : await this.#lookUp(host)
    const others = addresses.filter(({ address }) => !isWithin(this.#allowedNetworks, address))
    if (addresses.length === 0 || others.some(({ address }) => !isPublic(address)))
      throw new BarredHost(`${host} is not a public address`)
    if (others.length > 0 && protocol !== 'https:') throw new BarredHost(`${host} must be reached by HTTPS`)
    return addresses
  }

  /** Returns the reply's status. It follows no redirect, and keeps no body. */
  async post(url: URL, posting: Posting): Promise<number> {
    return (await this.exchange(url, posting)).status
  }

  /** The same, with the reply's headers. */
  async exchange(url: URL, { headers, body, timeoutMs, stopping }: Posting): Promise<Answer> {
    const ending = new AbortController()
    const { signal } = ending
    const end = (): void => ending.abort()
    const timer = setTimeout(end, timeoutMs)
    stopping?.addEventListener('abort', end)
    const [request, agent] =
      url.protocol === 'https:' ? [requestSecurely, this.#secure] : [requestPlainly, this.#plain]
    try {
      stopping?.throwIfAborted()
      const addresses = await new Promise<LookupAddress[]>((resolve, reject) => {
        signal.addEventListener('abort', () => reject(new Error(`${url.hostname} could not be looked up`)))
        this.addressesOf(url).then(resolve, reject)
      })
      const call = request(url, { method: 'POST', headers, signal, agent, lookup: pinnedTo(addresses) })
      return await answerTo(call.end(body))
    } finally {
      clearTimeout(timer)
      stopping?.removeEventListener('abort', end)
    }
  }

  /** Look-ups share a few threads, so a name that is slow to resolve gets only one. */
  #lookUp(host: string): Promise<LookupAddress[]> {
    const answer = this.#lookUps.get(host) ?? this.#resolve(host).finally(() => this.#lookUps.delete(host))
    this.#lookUps.set(host, answer)
    return answer
  }
}

/** A short body is read and dropped, so that its connection can be used again. */
function answerTo(call: ClientRequest): Promise<Answer> {
  return new Promise((resolve, reject) => {
    let answer: Answer | undefined
    call.on('error', (error) => (answer ? resolve(answer) : reject(error)))
    call.on('close', () => (answer ? resolve(answer) : reject(new Error('The connection was closed'))))
    call.on('response', (reply) => {
      answer = { status: reply.statusCode ?? 0, headers: reply.headers }
      let byteCount = 0
      reply.on('data', (bytes: Buffer) => {
        byteCount += bytes.length
        if (byteCount > MOST_BYTES_DROPPED) reply.destroy()
      })
    })
  })
}

/** RFC 6761 reserves `.invalid` for names that never resolve, so nobody need be asked. */
const resolveBySystem: Resolver = (host) =>
  host.endsWith('.invalid')
    ? Promise.reject(Object.assign(new Error(`${host} was not found`), { code: 'ENOTFOUND' }))
    : lookup(host, { all: true })

/** A name that is looked up a second time could give another answer. */
export function pinnedTo(addresses: LookupAddress[]): LookupFunction {
  return (_host, { all }, answer) =>
    all ? answer(null, addresses) : answer(null, addresses[0]?.address ?? '', addresses[0]?.family)
}
