import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type OutgoingHttpHeaders, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'

export interface Received {
  headers: Record<string, string>
  body: string
  message: { type: string; timestamp: string; data: Record<string, unknown> }
}

export interface Receiver {
  url: string
  /** With no status, it keeps each call waiting. */
  status: number | undefined
  headers: OutgoingHttpHeaders
  received: Received[]
  waiting: ServerResponse[]
  onMessage?(received: Received): void
}

export interface Receivers {
  /** What lets a server call them. */
  settings: Record<string, string>
  add(this: void): Receiver
  stop(this: void): Promise<void>
}

/** Webhooks' receivers, on loopback. */
export async function startReceivers(): Promise<Receivers> {
  const receivers = new Map<string | undefined, Receiver>()
  const server = createServer((request, response) => {
    const receiver = receivers.get(request.url)
    const onBody = (body: string): void => {
      if (!receiver) return void response.writeHead(404).end()
      const received = {
        headers: request.headers as Received['headers'],
        body,
        message: JSON.parse(body) as Received['message'],
      }
      if (receiver.onMessage) receiver.onMessage(received)
      else receiver.received.push(received)
      if (receiver.status) response.writeHead(receiver.status, receiver.headers).end()
      else receiver.waiting.push(response)
    }
    text(request).then(onBody, () => response.destroy())
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    settings: { LINTEL_ALLOWED_NETWORKS: '127.0.0.1' },
    add() {
      const path = `/${randomUUID()}`
      const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`
      const receiver: Receiver = { url, status: 204, headers: {}, received: [], waiting: [] }
      receivers.set(path, receiver)
      return receiver
    },
    async stop() {
      const closed = once(server.close(), 'close')
      server.closeAllConnections()
      await closed
    },
  }
}
