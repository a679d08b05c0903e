import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type IncomingMessage, type Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import twilio from 'twilio'

const ACCOUNT_SID = `AC${'0'.repeat(32)}`
const AUTH_TOKEN = 'a token for tests'

/** The fields that Twilio was sent, and the SID that it gave. */
type ReceivedText = Record<'sid' | 'To' | 'Body', string> & Record<string, string | undefined>

type Answer = [status: number, body: object]

/** Twilio's Messages API, on loopback, for the real SDK to call. */
class FakeTwilio {
  readonly received: ReceivedText[] = []
  /** While it is set, every request gets this error. */
  refusal: { status: number; code: number; message: string } | undefined
  /** Runs after a text is taken and before the reply. With `false` the reply is lost. */
  beforeReply: ((text: ReceivedText) => Promise<boolean>) | undefined
  #server: Server | undefined
  #port = 0

  get settings(): Record<string, string> {
    return {
      LINTEL_TWILIO_URL: `http://127.0.0.1:${this.#port}`,
      LINTEL_TWILIO_ACCOUNT_SID: ACCOUNT_SID,
      LINTEL_TWILIO_AUTH_TOKEN: AUTH_TOKEN,
      LINTEL_TWILIO_FROM: '+447700900000',
    }
  }

  /** After a `stop`, it comes back on the same port. */
  async start(): Promise<this> {
    const server = createServer((request, response) => {
      void this.#answer(request).then((answer) =>
        answer
          ? response
              .writeHead(answer[0], { 'content-type': 'application/json' })
              .end(JSON.stringify(answer[1]))
          : response.destroy(),
      )
    })
    await once(server.listen(this.#port, '127.0.0.1'), 'listening')
    this.#port = (server.address() as AddressInfo).port
    this.#server = server
    return this
  }

  async stop(): Promise<void> {
    const server = this.#server
    this.#server = undefined
    if (server) await once(server.close(), 'close')
  }

  to(number: string): ReceivedText[] {
    return this.received.filter(({ To }) => To === number)
  }

  /** Posts a status callback, signed over its public URL, straight to the server as a proxy would. */
  async report(
    serverUrl: string,
    { sid, StatusCallback = '' }: ReceivedText,
    news: { MessageStatus: string; ErrorCode?: string },
    authToken = AUTH_TOKEN,
  ): Promise<number> {
    const fields = { AccountSid: ACCOUNT_SID, MessageSid: sid, ...news }
    const { pathname, search } = new URL(StatusCallback)
    const response = await fetch(serverUrl + pathname + search, {
      method: 'POST',
      headers: { 'x-twilio-signature': twilio.getExpectedTwilioSignature(authToken, StatusCallback, fields) },
      body: new URLSearchParams(fields),
    })
    return response.status
  }

  async #answer(request: IncomingMessage): Promise<Answer | undefined> {
    const fields = Object.fromEntries(new URLSearchParams(await text(request)))
    const { To = '', Body = '', ValidityPeriod = '36000' } = fields
    if (this.refusal) return [this.refusal.status, this.refusal]
    if (request.headers.authorization !== `Basic ${btoa(`${ACCOUNT_SID}:${AUTH_TOKEN}`)}`) {
      return [401, { code: 20_003, message: 'Authenticate' }]
    }
    if (request.url !== `/2010-04-01/Accounts/${ACCOUNT_SID}/Messages.json`) {
      return [404, { code: 20_404, message: 'Not found' }]
    }
    if (!/^[1-9]\d*$/.test(ValidityPeriod) || Number(ValidityPeriod) > 36_000) {
      return [400, { code: 90_007, message: 'Invalid validity period value' }]
    }

    const taken = { ...fields, To, Body, sid: `SM${randomBytes(16).toString('hex')}` }
    this.received.push(taken)
    if ((await this.beforeReply?.(taken)) === false) return undefined
    return [201, { sid: taken.sid, status: 'queued', to: To, body: Body }]
  }
}

export function startFakeTwilio(): Promise<FakeTwilio> {
  return new FakeTwilio().start()
}
