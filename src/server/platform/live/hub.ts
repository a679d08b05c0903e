import type { WebSocket } from 'ws'
import { type Feed, HUB_PING, HUB_RIGHTS_CHANGED, type HubMessage, hubRequest } from '#contracts/core/hub.ts'
import { parseJson } from '#contracts/core/parse-json.ts'
import type { Audience } from '../database/work.ts'
import type { Actor } from '../http/actor.ts'
import type { Platform } from '../platform.ts'
import { published, publishedToHolders, rightsChanged } from './signals.ts'

const RECHECK_MS = 30_000
/** A browser this far behind is dropped. It reconnects and refetches, which is cheaper than catching up. */
const MAX_BUFFERED_BYTES = 1_000_000

interface Listener {
  socket: WebSocket
  actor: Actor
  /** Signs the same credentials in again. */
  recheck(): Promise<Actor | undefined>
  events: Set<string>
  answeredPing: boolean
}

/** Sends each browser the hints that it has subscribed to and may hear. */
export class Hub {
  readonly #platform: Platform
  readonly #feeds: readonly Feed[]
  readonly #listenersByClient = new Map<string, Set<Listener>>()
  readonly #timer = setInterval(() => this.#sweep(), RECHECK_MS).unref()

  constructor(platform: Platform, feeds: readonly Feed[]) {
    this.#platform = platform
    this.#feeds = feeds
    platform.signals.on(published, ({ clientId, siteId, userId, ...message }) => {
      const text = JSON.stringify(message)
      for (const listener of this.#listenersByClient.get(clientId) ?? []) {
        const isSubscribed = listener.events.has(`${message.topic}/${message.event}`)
        if (isSubscribed && isInAudience(listener.actor, { siteId, userId })) sendText(listener.socket, text)
      }
    })
    platform.signals.on(publishedToHolders, ({ permission, ...message }) => {
      for (const { events, actor, socket } of this.#all()) {
        if (events.has(`${message.topic}/${message.event}`) && actor.permissions.has(permission))
          sendText(socket, JSON.stringify(message))
      }
    })
    platform.signals.on(rightsChanged, (id) => {
      for (const listener of this.#all()) {
        const { userId, clientId, homeClientId, apiKey } = listener.actor
        const dependsOn = [userId, clientId, homeClientId, ...(apiKey?.dependsOn ?? [])]
        if (id === null || dependsOn.includes(id)) void this.#recheck(listener)
      }
    })
    // Hints were lost, and a reconnect is what makes a page refetch.
    platform.signals.onResumed(() => {
      for (const { socket } of this.#all()) socket.close(1012)
    })
  }

  join(socket: WebSocket, actor: Actor, recheck: Listener['recheck']): void {
    const listener: Listener = { socket, actor, recheck, events: new Set(), answeredPing: true }
    const listeners = this.#listenersByClient.get(actor.clientId) ?? new Set()
    this.#listenersByClient.set(actor.clientId, listeners.add(listener))
    this.#platform.vitals.hubCount++

    socket.on('message', (data: Buffer) => sendText(socket, JSON.stringify(this.#answer(listener, data))))
    socket.on('pong', () => {
      listener.answeredPing = true
    })
    socket.on('close', () => {
      listeners.delete(listener)
      this.#platform.vitals.hubCount--
      if (listeners.size === 0) this.#listenersByClient.delete(actor.clientId)
    })
  }

  stop(): void {
    clearInterval(this.#timer)
  }

  #answer(listener: Listener, data: Buffer): HubMessage {
    const request = parseJson(hubRequest, data.toString())
    if (!request) return { error: 'Cannot parse data' }
    if (request.method === HUB_PING.method) return { ...request, error: null }

    const [, verb, name] = /^(Subscribe|Unsubscribe)(.+)$/.exec(request.method) ?? []
    const feeds = this.#feeds.filter((feed) => feed.topic === request.topic && feed.name === name)
    if (feeds.length === 0) return { ...request, error: 'No such method' }
    if (feeds.some(({ access }) => access !== 'user' && !listener.actor.permissions.has(access))) {
      return { ...request, error: 'You do not have permission to do this' }
    }
    for (const { topic, event } of feeds) {
      if (verb === 'Subscribe') listener.events.add(`${topic}/${event}`)
      else listener.events.delete(`${topic}/${event}`)
    }
    return { ...request, error: null }
  }

  #all(): Listener[] {
    return [...this.#listenersByClient.values()].flatMap((listeners) => [...listeners])
  }

  #sweep(): void {
    for (const listener of this.#all()) {
      if (!listener.answeredPing) {
        listener.socket.terminate()
        continue
      }
      listener.answeredPing = false
      listener.socket.ping()
      void this.#recheck(listener)
    }
  }

  async #recheck(listener: Listener): Promise<void> {
    const current = await listener.recheck().catch((err: unknown) => {
      this.#platform.log.warn({ err }, "Could not check a hub's session")
      return undefined
    })
    if (!current || rightsOf(current) !== rightsOf(listener.actor)) listener.socket.close(HUB_RIGHTS_CHANGED)
  }
}

function isInAudience(actor: Actor, { siteId, userId }: Audience): boolean {
  if (userId && userId !== actor.userId) return false
  return !siteId || !actor.siteIds || actor.siteIds.includes(siteId)
}

function rightsOf({ clientId, siteIds, guest, permissions, actionRequired, lockOut }: Actor): string {
  return JSON.stringify([
    clientId,
    siteIds?.toSorted(),
    guest,
    [...permissions].toSorted(),
    actionRequired,
    lockOut,
  ])
}

function sendText(socket: WebSocket, text: string): void {
  if (socket.bufferedAmount > MAX_BUFFERED_BYTES) socket.terminate()
  else socket.send(text)
}
