import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type IncomingMessage } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import Stripe from 'stripe'

const SECRET_KEY = 'sk_test_fake'
const WEBHOOK_SECRET = 'whsec_fake'
const CREATE_FIELDS = /^(amount|currency|description|metadata\[\w+\]|allowed_payment_method_types\[\d\])$/

interface FakeIntent {
  id: string
  object: 'payment_intent'
  status: Stripe.PaymentIntent.Status
  amount: number
  amount_received: number
  currency: string
  client_secret: string
  metadata: { shopOrderId: string | undefined }
  last_payment_error: { type: string; code: string; message: string } | null
}

interface FakeRefund {
  id: string
  object: 'refund'
  payment_intent: string
  amount: number
  status: 'pending' | 'succeeded' | 'failed'
  failure_reason?: string
}

interface FakeEvent {
  id: string
  object: 'event'
  type: string
  data: { object: FakeIntent | FakeRefund }
}

/** What a card, or its bank, does with a payment. */
export type CardOutcome = 'succeeds' | 'declined' | 'asks' | 'slow'

type Answer = [status: number, body: object]
type Fields = Record<string, string | undefined>

const newId = (prefix: string): string => `${prefix}_${randomBytes(12).toString('hex')}`
const refusal = (code: string, message: string, status = 400): Answer => [
  status,
  { error: { type: 'invalid_request_error', code, message } },
]

/** Stripe's payment intents and refunds, on loopback, for the real SDK to call. Events wait until a test sends them. */
export class FakeStripe {
  readonly intents: FakeIntent[] = []
  readonly refunds: FakeRefund[] = []
  readonly events: FakeEvent[] = []
  /** As `POST /v1/refunds`. */
  readonly requests: string[] = []
  /** What becomes of new refunds. */
  refundOutcome: FakeRefund['status'] | 'refused' = 'succeeded'
  /** While it is set every request gets a 500, which its idempotency key replays ever after. */
  isDown = false
  /** Runs after a request has taken effect and before the reply. With `false` the reply is lost. */
  beforeReply: ((request: string) => Promise<boolean> | boolean) | undefined
  readonly #replays = new Map<string, { request: string; answer: Answer }>()
  readonly #server = createServer((request, response) => {
    void this.#answer(request).then((answer) => {
      const headers = { 'content-type': 'application/json', 'stripe-should-retry': 'false' }
      if (answer) response.writeHead(answer[0], headers).end(JSON.stringify(answer[1]))
      else response.destroy()
    })
  })

  get settings(): Record<string, string> {
    return {
      LINTEL_STRIPE_URL: `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`,
      LINTEL_STRIPE_SECRET_KEY: SECRET_KEY,
      LINTEL_STRIPE_PUBLISHABLE_KEY: 'pk_test_fake',
      LINTEL_STRIPE_WEBHOOK_SECRET: WEBHOOK_SECRET,
    }
  }

  async start(): Promise<this> {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening')
    return this
  }

  async stop(): Promise<void> {
    this.#server.close().closeAllConnections()
    await once(this.#server, 'close')
  }

  intentsOf(shopOrderId: string): FakeIntent[] {
    return this.intents.filter(({ metadata }) => metadata.shopOrderId === shopOrderId)
  }

  /** Charged, less what has been or is being refunded. */
  heldFor(shopOrderId: string): number {
    return this.intentsOf(shopOrderId).reduce((sum, intent) => sum + this.#leftOn(intent), 0)
  }

  /** What a browser, and then a bank, does with an intent's secret. One that has ended stays as it is. */
  pay(clientSecret: string, outcome: CardOutcome): FakeIntent {
    const intent = this.intents.find((it) => it.client_secret === clientSecret)
    if (!intent) throw new Error('No intent has that secret')
    const isWithBank = intent.status === 'processing' && (outcome === 'asks' || outcome === 'slow')
    if (intent.status === 'succeeded' || intent.status === 'canceled' || isWithBank) return intent

    const [status, event] = (
      {
        succeeds: ['succeeded', 'succeeded'],
        declined: ['requires_payment_method', 'payment_failed'],
        asks: ['requires_action', 'requires_action'],
        slow: ['processing', 'processing'],
      } as const
    )[outcome]
    const decline = { type: 'card_error', code: 'card_declined', message: 'Your card was declined.' }
    intent.status = status
    intent.amount_received = outcome === 'succeeds' ? intent.amount : 0
    intent.last_payment_error = outcome === 'declined' ? decline : null
    return this.#tell(`payment_intent.${event}`, intent)
  }

  /** Even one that had succeeded can fail. */
  settleRefund(refund: FakeRefund, status: 'succeeded' | 'failed'): void {
    Object.assign(refund, { status }, status === 'failed' && { failure_reason: 'expired_or_canceled_card' })
    this.#tell(status === 'failed' ? 'refund.failed' : 'refund.updated', refund)
  }

  /** Posts an event to the server, signed as Stripe signs it unless `signing` says otherwise. */
  async send(
    serverUrl: string,
    event: FakeEvent,
    signing: { secret?: string; payload?: string; timestamp?: number } = {},
  ): Promise<number> {
    // Indented, as Stripe's are, so that parsing and writing it again would break the signature.
    const payload = JSON.stringify(event, null, 2)
    const signature = Stripe.webhooks.generateTestHeaderString({
      payload,
      secret: WEBHOOK_SECRET,
      ...signing,
    })
    const response = await fetch(`${serverUrl}/api/stripe/webhook`, {
      method: 'POST',
      headers: { 'content-type': 'application/json; charset=utf-8', 'stripe-signature': signature },
      body: payload,
    })
    await response.arrayBuffer()
    return response.status
  }

  #tell<Thing extends FakeIntent | FakeRefund>(type: string, thing: Thing): Thing {
    this.events.push({ id: newId('evt'), object: 'event', type, data: { object: structuredClone(thing) } })
    return thing
  }

  #leftOn({ id, amount_received: received }: FakeIntent): number {
    const standing = this.refunds.filter((it) => it.payment_intent === id && it.status !== 'failed')
    return standing.reduce((left, { amount }) => left - amount, received)
  }

  async #answer(request: IncomingMessage): Promise<Answer | undefined> {
    const { pathname, search } = new URL(request.url ?? '', 'http://127.0.0.1')
    const form = (await text(request)) || search
    const call = `${request.method} ${pathname}`
    this.requests.push(call)
    if (request.headers.authorization !== `Bearer ${SECRET_KEY}`) return refusal('', 'Invalid API Key', 401)

    const key = String(request.headers['idempotency-key'] ?? newId('none'))
    const replay = this.#replays.get(key)
    if (replay && replay.request !== call + form) return [400, { error: { type: 'idempotency_error' } }]
    const answer =
      replay?.answer ?? structuredClone(this.#perform(call, Object.fromEntries(new URLSearchParams(form))))
    this.#replays.set(key, { request: call + form, answer })
    return (await this.beforeReply?.(call)) === false ? undefined : answer
  }

  #perform(call: string, fields: Fields): Answer {
    if (this.isDown) return [500, { error: { type: 'api_error', message: 'Something went wrong' } }]
    if (call === 'POST /v1/payment_intents') return this.#createIntent(fields)

    const id = /pi_\w+/.exec(call)?.[0] ?? fields.payment_intent
    const intent = this.intents.find((it) => it.id === id)
    if (!intent) return refusal('resource_missing', 'No such payment_intent', 404)
    switch (call) {
      case `GET /v1/payment_intents/${id}`:
        return [200, intent]
      case `POST /v1/payment_intents/${id}/cancel`:
        if (!intent.status.startsWith('requires_')) {
          return refusal('payment_intent_unexpected_state', `It has a status of ${intent.status}`)
        }
        return [200, this.#tell('payment_intent.canceled', Object.assign(intent, { status: 'canceled' }))]
      case 'GET /v1/refunds': {
        const data = this.refunds.filter((it) => it.payment_intent === id).toReversed()
        return [200, { object: 'list', data, has_more: false }]
      }
      case 'POST /v1/refunds':
        return this.#createRefund(intent)
      default:
        return refusal('', 'Unrecognized request URL', 404)
    }
  }

  #createIntent(fields: Fields): Answer {
    const unknown = Object.keys(fields).find((name) => !CREATE_FIELDS.test(name))
    if (unknown) return refusal('parameter_unknown', `Received unknown parameter: ${unknown}`)
    if (!(Number(fields.amount) >= 30)) return refusal('amount_too_small', 'Amount must be at least 30 pence')
    const id = newId('pi')
    const intent: FakeIntent = {
      id,
      object: 'payment_intent',
      status: 'requires_payment_method',
      amount: Number(fields.amount),
      amount_received: 0,
      currency: fields.currency ?? '',
      client_secret: newId(`${id}_secret`),
      metadata: { shopOrderId: fields['metadata[shopOrderId]'] },
      last_payment_error: null,
    }
    this.intents.push(intent)
    return [200, this.#tell('payment_intent.created', intent)]
  }

  #createRefund(intent: FakeIntent): Answer {
    const amount = this.#leftOn(intent)
    const outcome = this.refundOutcome
    if (intent.status !== 'succeeded') return refusal('', 'It has no successful charge to refund')
    if (amount === 0) return refusal('charge_already_refunded', 'The charge has already been refunded.')
    if (outcome === 'refused') return refusal('charge_disputed', 'The charge has been charged back.')
    const refund: FakeRefund = {
      id: newId('re'),
      object: 'refund',
      payment_intent: intent.id,
      amount,
      status: 'pending',
    }
    this.refunds.push(this.#tell('refund.created', refund))
    if (outcome !== 'pending') this.settleRefund(refund, outcome)
    return [200, refund]
  }
}
