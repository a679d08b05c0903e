import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest'
import { clientApi } from '#contracts/clients.ts'
import { creditApi } from '#contracts/credits.ts'
import { paymentApi } from '#contracts/payments.ts'
import { shopOrderApi } from '#contracts/shop-orders.ts'
import { DAY_MS, HOUR_MS } from '#platform/clock.ts'
import { readConfig } from '#platform/config.ts'
import { openCardShop, secretFor } from '#testing/card-shop.ts'
import { addPart } from '#testing/catalogue.ts'
import { clock } from '#testing/clock.ts'
import { messagesTo } from '#testing/outbox.ts'
import { sharedServer } from '#testing/server.ts'
import { placeOrder } from '#testing/shop-orders.ts'
import { newTenant } from '#testing/tenant.ts'

let shop, stripe, server, staff, tenCredits

beforeAll(async () => {
  shop = await openCardShop()
  ;({ stripe, server, staff } = shop)
  tenCredits = await addPart(staff, { kind: 'credits', units: 10, listPrice: 2500 })
})
afterEach(() => {
  Object.assign(stripe, { refundOutcome: 'succeeded', isDown: false, beforeReply: undefined })
})
afterAll(() => shop.stop())

/** Ten credits for £30, by card. */
async function newOrder() {
  const { api, clientId } = await newTenant(server)
  const { shopOrderId } = await placeOrder(api, [tenCredits], { paymentMethod: 'card' })
  const key = { shopOrderId }
  return {
    api,
    key,
    clientId,
    pay: async (outcome) => stripe.pay(await secretFor(api, key), outcome),
    check: () => api.call(paymentApi.check, key),
    cancel: () => api.call(shopOrderApi.cancel, key),
    payment: () => api.call(paymentApi.get, key),
    status: async () => (await api.call(shopOrderApi.get, key)).status,
    credits: async () => (await api.call(creditApi.get, { clientId })).balance,
    held: () => stripe.heldFor(shopOrderId),
  }
}

async function paidAndCancelled() {
  const order = await newOrder()
  await order.pay('succeeds')
  await order.check()
  await order.cancel()
  return order
}

describe('paying', () => {
  it('follows a decline, the bank’s question and success, on one intent', async () => {
    const order = await newOrder()
    expect(await order.pay('declined')).toMatchObject({ amount: 3000, currency: 'gbp' })
    expect(await order.check()).toMatchObject({ decline: 'Your card was declined.', can: { pay: true } })
    expect(await order.status()).toBe(10)

    await order.pay('asks')
    await shop.sendWebhooks()
    expect([await order.status(), await order.credits()]).toEqual([11, 0])

    await order.pay('succeeds')
    await shop.sendWebhooks()
    expect([await order.status(), await order.credits()]).toEqual([41, 10])
    expect(await order.payment()).toMatchObject({ paid: 3000, decline: null, reference: null })
    expect(await secretFor(order.api, order.key)).toBeUndefined()
    expect(stripe.intentsOf(order.key.shopOrderId)).toHaveLength(1)
  })

  it('gives two tabs the same intent', async () => {
    const { api, key } = await newOrder()
    const secrets = await Promise.all([secretFor(api, key), secretFor(api, key)])
    const open = stripe.intentsOf(key.shopOrderId).filter(({ status }) => status !== 'canceled')
    expect(open).toHaveLength(1)
    expect(secrets).toEqual([open[0].client_secret, open[0].client_secret])
  })

  it('recovers from Stripe’s errors, and makes one intent though a reply is lost', async () => {
    const { api, key } = await newOrder()
    stripe.isDown = true
    expect(await api.refusal(paymentApi.begin, key)).toEqual({
      status: 503,
      error: 'The card processor cannot be reached. Try again in a few minutes',
    })
    stripe.isDown = false
    stripe.beforeReply = () => {
      stripe.beforeReply = undefined
      return false
    }
    expect([await secretFor(api, key)]).toEqual(
      stripe.intentsOf(key.shopOrderId).map((it) => it.client_secret),
    )
  })

  it('never lets a slow answer undo a later one', async () => {
    const order = await newOrder()
    const { client_secret: secret } = await order.pay('asks')
    stripe.beforeReply = async () => {
      stripe.beforeReply = undefined
      stripe.pay(secret, 'succeeds')
      await order.check()
      return true
    }
    expect(await order.check()).toMatchObject({ status: 'succeeded', paid: 3000 })
  })

  it.each([{ amount: 300 }, { currency: 'eur' }])(
    'delivers nothing for %j, and refunds it',
    async (change) => {
      const order = await newOrder()
      const intent = Object.assign(await order.pay('asks'), change)
      stripe.pay(intent.client_secret, 'succeeds')
      await shop.sendWebhooks()
      expect([await order.status(), await order.credits(), order.held()]).toEqual([31, 0, 0])
    },
  )
})

describe('a webhook', () => {
  it('is refused if it is forged, altered or old, and is not believed even when signed', async () => {
    const order = await newOrder()
    const intent = await order.pay('asks')
    const claim = {
      id: 'evt_claim',
      type: 'payment_intent.succeeded',
      data: { object: { ...intent, status: 'succeeded', amount_received: 3000 } },
    }
    const timestamp = Math.floor(Date.now() / 1000) - 600
    for (const signing of [{ secret: 'whsec_other' }, { payload: JSON.stringify(claim) }, { timestamp }]) {
      expect(await stripe.send(server.url, claim, signing)).toBe(403)
    }
    expect((await fetch(`${server.url}/api/stripe/webhook`, { method: 'POST' })).status).toBe(403)
    await server.jobs.runQueued()
    expect(await order.status()).toBe(10)

    expect(await stripe.send(server.url, claim)).toBe(204)
    await server.jobs.runQueued()
    expect([await order.status(), await order.credits()]).toEqual([11, 0])
  })

  it('is acted on once, and ignored if it is about something else', async () => {
    const order = await newOrder()
    await order.pay('succeeds')
    await shop.sendWebhooks()
    const [event, asked] = [stripe.events.at(-1), stripe.requests.length]
    const foreign = {
      ...event,
      id: 'evt_foreign',
      data: { object: { ...event.data.object, id: 'pi_foreign' } },
    }
    expect([await stripe.send(server.url, event), await stripe.send(server.url, foreign)]).toEqual([204, 204])
    await server.jobs.runQueued()
    expect(stripe.requests).toHaveLength(asked)
  })
})

describe('with no webhook and no browser', () => {
  it('a payment is found, and an order left for a day is cancelled unless the bank has it', async () => {
    const orders = [await newOrder(), await newOrder(), await newOrder(), await newOrder()]
    const [paid, declined, slow] = orders
    const statuses = () => Promise.all(orders.map((it) => it.status()))
    await paid.pay('succeeds')
    await slow.pay('slow')
    const intent = await declined.pay('declined')
    clock.advance(23 * HOUR_MS)
    await shop.tend()
    expect(await statuses()).toEqual([41, 10, 10, 0])
    clock.advance(HOUR_MS)
    await shop.tend()
    expect(await statuses()).toEqual([41, 31, 10, 31])
    expect(intent.status).toBe('canceled')
    expect(await slow.payment()).toMatchObject({ status: 'processing', can: { pay: false } })
  })
})

describe('cancelling', () => {
  it('refunds a paid order at once, and once', async () => {
    const order = await paidAndCancelled()
    await expect.poll(() => server.jobs.runQueued().then(order.held)).toBe(0)
    await Promise.all([shop.tend(), shop.sendWebhooks(), order.check()])
    expect(await order.payment()).toMatchObject({ paid: 3000, refunded: 3000, owed: 0 })
    expect([await order.credits(), order.held()]).toEqual([0, 0])
  })

  it('refunds a payment that goes through afterwards, and keeps the client until then', async () => {
    const order = await newOrder()
    const { client_secret: secret } = await order.pay('slow')
    await order.cancel()
    await shop.tend()
    expect((await order.api.refusal(clientApi.remove, { clientId: order.clientId })).status).toBe(409)
    stripe.pay(secret, 'succeeds')
    await shop.tend()
    expect(await order.payment()).toMatchObject({ paid: 3000, refunded: 3000 })
    expect([await order.status(), await order.credits()]).toEqual([70, 0])
  })

  it('refunds a card that gets in just before its intent is cancelled', async () => {
    const order = await newOrder()
    const { client_secret: secret } = await order.pay('asks')
    await order.cancel()
    stripe.beforeReply = () => Boolean(stripe.pay(secret, 'succeeds'))
    await order.check()
    await shop.tend()
    expect(await order.payment()).toMatchObject({ paid: 3000, refunded: 3000 })
  })

  it('tells staff once of a refund that the bank sends back, and tries again only when they ask', async () => {
    const order = await paidAndCancelled()
    const { orderNumber } = await order.api.call(shopOrderApi.get, order.key)
    await shop.tend()
    stripe.settleRefund(stripe.refunds.at(-1), 'failed')
    clock.advance(DAY_MS)
    await shop.tend()
    await shop.sendWebhooks()
    expect(await order.payment()).toMatchObject({
      refunded: 0,
      owed: 3000,
      refundFailure: 'expired or canceled card',
    })
    expect((await staff.api.call(paymentApi.failedRefunds)).datums).toMatchObject([
      { ...order.key, owed: 3000, isRefundHeld: false },
    ])
    expect(await messagesTo(server, staff.email)).toMatchObject([
      { subject: `The refund of order ${orderNumber} failed` },
    ])

    stripe.refundOutcome = 'pending'
    expect(await staff.api.call(paymentApi.retryRefund, order.key)).toMatchObject({
      refunding: 3000,
      refundFailure: null,
    })
    expect((await staff.api.refusal(paymentApi.markRepaid, { ...order.key, note: 'Twice' })).status).toBe(409)
    stripe.settleRefund(stripe.refunds.at(-1), 'succeeded')
    await shop.sendWebhooks()
    expect(await order.payment()).toMatchObject({ refunded: 3000, refunding: 0 })
  })

  it('never refunds to the card what staff have repaid in another way', async () => {
    stripe.refundOutcome = 'refused'
    const order = await paidAndCancelled()
    expect((await order.check()).refundFailure).toBe('The charge has been charged back.')
    stripe.refundOutcome = 'succeeded'
    await order.check()
    await staff.api.call(paymentApi.markRepaid, { ...order.key, note: 'By the chargeback' })
    expect(await order.check()).toMatchObject({
      owed: 0,
      refundFailure: null,
      repaidNote: 'By the chargeback',
    })
    expect(order.held()).toBe(3000)
  })
})

describe('settings', () => {
  it('open the security policy to Stripe only when cards are on', async () => {
    const policyOf = async ({ url }) => (await fetch(`${url}/healthz`)).headers.get('content-security-policy')
    expect(await policyOf(server)).toContain("script-src 'self' https://js.stripe.com")
    expect(await policyOf(await sharedServer())).not.toContain('stripe')
  })

  it('must be complete, and cannot give a secret key to browsers', () => {
    expect(() =>
      readConfig({ LINTEL_STRIPE_SECRET_KEY: 'sk_a', LINTEL_STRIPE_PUBLISHABLE_KEY: 'sk_a' }),
    ).toThrow(/PUBLISHABLE_KEY must start with pk_\n.*WEBHOOK_SECRET is needed to take cards/)
  })
})
