import { EventEmitter, once } from 'node:events'
import { WebSocket } from 'ws'
import { type Feed, HUB_PATH, type HubMessage } from '#contracts/core/hub.ts'
import type { Api } from './api.ts'

/** Hears one feed of the hub, as a browser would. */
export class HubListener extends EventEmitter<{ hint: [payload: unknown]; closed: [code: number] }> {
  readonly #socket: WebSocket

  private constructor(socket: WebSocket) {
    super()
    this.#socket = socket
    socket.on('close', (code) => this.emit('closed', code))
    socket.on('message', (data: Buffer) => {
      const message = JSON.parse(data.toString()) as HubMessage
      if ('payload' in message) this.emit('hint', message.payload)
    })
  }

  static async subscribe({ url, token }: Api, { topic, name }: Feed): Promise<HubListener> {
    const socket = new WebSocket(url + HUB_PATH, { headers: { authorization: `Bearer ${token}` } })
    await once(socket, 'open')
    socket.send(JSON.stringify({ topic, method: `Subscribe${name}` }))
    await once(socket, 'message')
    return new HubListener(socket)
  }

  close(): void {
    this.#socket.close()
  }
}
