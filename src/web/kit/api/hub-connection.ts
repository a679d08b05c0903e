import {
  type Feed,
  HUB_PATH,
  HUB_PING,
  HUB_RETRY_MS,
  type HubMessage,
  type HubRequest,
} from '#contracts/core/hub.ts'

export type LiveState = 'connecting' | 'live' | 'stale'

interface Subscriber {
  feed: Feed
  /** Called with each hint; and with nothing once subscribed, as hints before that were missed. */
  hear(payload?: unknown): void
}

const PING_MS = 15_000
const ABNORMAL_CLOSURE = 1006

const subscribeMethod = (feed: Feed): string => `Subscribe${feed.name}`

/** The tab's one WebSocket. It stays open for as long as the shell is on screen. */
class HubConnection {
  state: LiveState = 'connecting'
  #socket: WebSocket | undefined
  #retry: ReturnType<typeof setTimeout> | undefined
  #pinging: ReturnType<typeof setInterval> | undefined
  readonly #subscribers = new Set<Subscriber>()
  readonly #watchers = new Set<() => void>()

  /** Returns the way to close it. */
  open(onDropped: (code: number) => void): () => void {
    const socket = new WebSocket(`${location.origin.replace(/^http/, 'ws')}${HUB_PATH}`)
    this.#socket = socket
    let isAwaitingAnswer = false
    socket.onopen = () => {
      isAwaitingAnswer = false
      this.#setState('live')
      for (const { feed } of this.#subscribers)
        this.#send({ topic: feed.topic, method: subscribeMethod(feed) })
    }
    const drop = (code: number): void => {
      this.#close('stale')
      this.#retry = setTimeout(() => this.open(onDropped), HUB_RETRY_MS)
      onDropped(code)
    }
    this.#pinging = setInterval(() => {
      if (isAwaitingAnswer) return drop(ABNORMAL_CLOSURE)
      isAwaitingAnswer = true
      this.#send(HUB_PING)
    }, PING_MS)
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      isAwaitingAnswer = false
      this.#deliver(JSON.parse(data) as HubMessage)
    }
    socket.onclose = ({ code }) => drop(code)
    return () => this.#close('connecting')
  }

  subscribe(subscriber: Subscriber): () => void {
    const { feed } = subscriber
    this.#subscribers.add(subscriber)
    this.#send({ topic: feed.topic, method: subscribeMethod(feed) })
    return () => {
      this.#subscribers.delete(subscriber)
      const isStillWanted = [...this.#subscribers].some((other) => other.feed.name === feed.name)
      if (!isStillWanted) this.#send({ topic: feed.topic, method: `Unsubscribe${feed.name}` })
    }
  }

  readonly watch = (watcher: () => void): (() => void) => {
    this.#watchers.add(watcher)
    return () => this.#watchers.delete(watcher)
  }

  #deliver(message: HubMessage): void {
    for (const subscriber of this.#subscribers) {
      const { feed } = subscriber
      if (!('topic' in message) || message.topic !== feed.topic) continue
      if ('event' in message && message.event === feed.event) subscriber.hear(message.payload)
      if ('method' in message && message.method === subscribeMethod(feed) && !message.error) subscriber.hear()
    }
  }

  #send(request: HubRequest): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(request))
  }

  #close(state: LiveState): void {
    clearTimeout(this.#retry)
    clearInterval(this.#pinging)
    if (this.#socket) {
      this.#socket.onclose = null
      this.#socket.close()
    }
    this.#setState(state)
  }

  #setState(state: LiveState): void {
    this.state = state
    for (const watcher of this.#watchers) watcher()
  }
}

export const hub = new HubConnection()
