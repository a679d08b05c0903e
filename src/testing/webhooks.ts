import { randomUUID } from 'node:crypto'
import type { InputOf } from '#contracts/core/endpoint.ts'
import { type WebhookDelivery, webhookApi } from '#contracts/webhooks.ts'
import { webhooksDue } from '#modules/webhooks/index.ts'
import type { Api } from './api.ts'
import { clock } from './clock.ts'
import type { Tenant } from './tenant.ts'
import type { Receiver } from './webhook-receiver.ts'

export interface TestWebhook {
  webhookId: string
  secret: string
  receiver: Receiver
  /** Newest first. */
  log(this: void): Promise<WebhookDelivery[]>
}

export async function addWebhook(
  api: Api,
  receiver: Receiver,
  types: string[],
  fields: Partial<InputOf<typeof webhookApi.create>> = {},
): Promise<TestWebhook> {
  const input = { name: `Webhook ${randomUUID()}`, url: receiver.url, types, ...fields }
  const { webhookId, secret } = await api.call(webhookApi.create, input)
  const log = async (): Promise<WebhookDelivery[]> =>
    (await api.call(webhookApi.deliveries, { webhookId, per_page: 500 })).datums
  return { webhookId, secret, receiver, log }
}

/** Moves the clock on, and has the sender look at once, as it would within a few seconds. */
export function passTime({ server, clientId }: Pick<Tenant, 'server' | 'clientId'>, ms: number): void {
  clock.advance(ms)
  server.platform.signals.tellHere(webhooksDue, clientId)
}
