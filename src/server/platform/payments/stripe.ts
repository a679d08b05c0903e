import type Stripe from 'stripe'
import { SECOND_MS } from '../clock.ts'
import { Refused } from '../errors.ts'
import type { Callback } from '../http/callbacks.ts'
import type { Log } from '../log.ts'
import type { StripeSettings } from './stripe-settings.ts'

export const CURRENCY = 'gbp'
const TIMEOUT_MS = 20 * SECOND_MS

export type IntentStatus = 'wants-card' | 'wants-action' | 'processing' | 'succeeded' | 'cancelled'

/** Amounts are in the currency's smallest unit. */
export interface Intent {
  id: string
  status: IntentStatus
  amount: number
  received: number
  currency: string
  /** Lets a browser pay it. It is never stored or logged. */
  clientSecret: string | null
  /** Why the last card failed, in words meant for its holder. */
  decline: string | null
}

export interface Refund {
  amount: number
  status: 'pending' | 'succeeded' | 'failed'
  failure: string | null
}

const STATUSES: Record<string, IntentStatus> = {
  requires_payment_method: 'wants-card',
  requires_confirmation: 'wants-card',
  requires_action: 'wants-action',
  succeeded: 'succeeded',
  canceled: 'cancelled',
}
const REFUND_STATUSES: Record<string, Refund['status']> = {
  succeeded: 'succeeded',
  failed: 'failed',
  canceled: 'failed',
}

/** The SDK is large, and many installations take no cards. */
const loadSdk = async () => (await import('stripe')).default

function intentOf(intent: Stripe.PaymentIntent): Intent {
  const { id, amount, currency, last_payment_error: error } = intent
  const declined = (error?.type === 'card_error' && error.message) || 'The card was not accepted.'
  return {
    id,
    // Stripe may add statuses. One that we do not know has neither paid nor ended.
    status: STATUSES[intent.status] ?? 'processing',
    amount,
    received: intent.amount_received,
    currency,
    clientSecret: intent.client_secret,
    decline: error && declined,
  }
}

/**
 * Never call it inside a transaction. Each write has the SDK's own idempotency key, which covers that call's retries.
 * A key that outlived the call would replay a 500 for a day, so callers keep ids and look before they write.
 */
export class CardProcessor {
  readonly #stripe: Stripe
  readonly #log: Log

  private constructor(stripe: Stripe, log: Log) {
    this.#stripe = stripe
    this.#log = log
  }

  static async open({ secretKey, apiUrl }: StripeSettings, log: Log): Promise<CardProcessor> {
    const url = apiUrl === undefined ? undefined : new URL(apiUrl)
    const isPlain = url?.protocol === 'http:'
    const stripe = new (await loadSdk())(secretKey, {
      timeout: TIMEOUT_MS,
      maxNetworkRetries: 1,
      // Otherwise it writes an id into the home folder.
      telemetry: false,
      ...(url && {
        host: url.hostname,
        port: url.port || (isPlain ? 80 : 443),
        protocol: isPlain ? 'http' : 'https',
      }),
    })
    return new CardProcessor(stripe, log)
  }

  createIntent(amount: number, description: string, metadata: Record<string, string>): Promise<Intent> {
    const terms = { amount, currency: CURRENCY, description, metadata }
    return this.#stripe.paymentIntents
      .create({ ...terms, allowed_payment_method_types: ['card'] })
      .then(intentOf, (error: unknown) => this.#unavailable(error))
  }

  readIntent(id: string): Promise<Intent> {
    return this.#stripe.paymentIntents
      .retrieve(id)
      .then(intentOf, (error: unknown) => this.#unavailable(error))
  }

  /** Gives the intent as it then stands, which is not cancelled if the card got there first. */
  cancelIntent(id: string): Promise<Intent> {
    return this.#stripe.paymentIntents
      .cancel(id)
      .then(intentOf, (error: unknown) =>
        this.#isRefusal(error) ? this.readIntent(id) : this.#unavailable(error),
      )
  }

  /** Newest first, whoever made them. */
  async listRefunds(intentId: string): Promise<Refund[]> {
    const refunds = await this.#stripe.refunds
      .list({ payment_intent: intentId, limit: 100 })
      .autoPagingToArray({ limit: 1000 })
      .catch((error: unknown) => this.#unavailable(error))
    return refunds.map(({ amount, status, failure_reason: reason }) => ({
      amount,
      status: REFUND_STATUSES[status ?? ''] ?? 'pending',
      failure: reason?.replaceAll('_', ' ') ?? null,
    }))
  }

  /** Refunds whatever is left, so it can never return too much. Gives Stripe's reason if it will not. */
  async refundTheRest(intentId: string): Promise<string | null> {
    try {
      await this.#stripe.refunds.create({ payment_intent: intentId })
      return null
    } catch (error) {
      if (!this.#isRefusal(error)) return this.#unavailable(error)
      return error.code === 'charge_already_refunded' ? null : error.message
    }
  }

  /** It concerns this payment, and not the account or the moment. */
  #isRefusal(error: unknown): error is Error & { code?: string } {
    const { StripeInvalidRequestError, StripeCardError } = this.#stripe.errors
    return error instanceof StripeInvalidRequestError || error instanceof StripeCardError
  }

  #unavailable(error: unknown): never {
    if (!(error instanceof this.#stripe.errors.StripeError)) throw error
    // The whole error may hold an intent, and so its secret.
    const { type, code, statusCode, requestId } = error
    this.#log.warn({ type, code, statusCode, requestId }, 'A call to Stripe failed')
    throw new Refused(503, 'The card processor cannot be reached. Try again in a few minutes')
  }
}

interface StripeNews {
  eventId: string
  /** The intent that it is about, if any. */
  intentId: string | undefined
}

/** Nothing, unless Stripe signed these very bytes within the last five minutes. */
export async function readStripeNews(
  { webhookSecret }: StripeSettings,
  { body, headers }: Callback,
): Promise<StripeNews | undefined> {
  const { webhooks, errors } = await loadSdk()
  try {
    const { id, data } = webhooks.constructEvent(
      body,
      String(headers['stripe-signature'] ?? ''),
      webhookSecret,
    )
    const about = data.object as { object: string; id?: string; payment_intent?: string | null }
    return {
      eventId: id,
      intentId: about.object === 'payment_intent' ? about.id : (about.payment_intent ?? undefined),
    }
  } catch (error) {
    if (error instanceof errors.StripeSignatureVerificationError) return undefined
    throw error
  }
}
