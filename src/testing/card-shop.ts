import { paymentApi } from '#contracts/payments.ts'
import { tendPayments } from '#modules/payments/index.ts'
import type { RunningServer } from '#server/start-server.ts'
import type { Api } from './api.ts'
import { startTestServer } from './server.ts'
import { FakeStripe } from './stripe.ts'
import { newStaff, type Tenant } from './tenant.ts'

interface CardShop {
  server: RunningServer
  stripe: FakeStripe
  staff: Tenant
  /** Sends every event that it has not sent yet, in order, and runs the jobs that follow. */
  sendWebhooks(this: void): Promise<void>
  /** What the server does by itself every few minutes. */
  tend(this: void): Promise<void>
  stop(this: void): Promise<void>
}

/** A server of its own that takes cards, through a fake of Stripe. */
export async function openCardShop(): Promise<CardShop> {
  const stripe = await new FakeStripe().start()
  const server = await startTestServer(stripe.settings)
  let sent = 0
  return {
    server,
    stripe,
    staff: await newStaff(server),
    async sendWebhooks() {
      const unsent = stripe.events.slice(sent)
      sent += unsent.length
      for (const event of unsent) await stripe.send(server.url, event)
      await server.jobs.runQueued()
    },
    tend: () => tendPayments.run(server.platform, {}),
    async stop() {
      await server.stop()
      await stripe.stop()
    },
  }
}

/** What the payment page would hand to Stripe's script. */
export async function secretFor(
  api: Api,
  { shopOrderId }: { shopOrderId: string },
): Promise<string | undefined> {
  return (await api.call(paymentApi.begin, { shopOrderId })).form?.clientSecret
}
