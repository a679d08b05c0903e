import { randomUUID } from 'node:crypto'
import { Webhook as Verifier } from 'standardwebhooks'
import type { DeviceEvent } from '#contracts/agent-events.ts'
import type { InputOf } from '#contracts/core/endpoint.ts'
import { type WebhookDelivery, webhookApi } from '#contracts/webhooks.ts'
import { recordEvents } from '#modules/events/index.ts'
import { webhooksDue } from '#modules/webhooks/index.ts'
import type { Api } from './api.ts'
import { clock } from './clock.ts'
import { addController, addDoor, addSite } from './records.ts'
import type { Tenant } from './tenant.ts'
import type { Received, Receiver } from './webhook-receiver.ts'

interface TestWebhook {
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

export function typesAt({ receiver }: TestWebhook): string[] {
  return receiver.received.map((it) => it.message.type).toSorted()
}

export function idsAt({ receiver }: TestWebhook): Set<string | undefined> {
  return new Set(receiver.received.map((it) => it.headers['webhook-id']))
}

export async function statusesOf({ log }: TestWebhook): Promise<string[]> {
  return (await log()).map((it) => it.status)
}

/** Checks a message as a receiver would, and returns it. */
export function verify(secret: string, { body, headers }: Received): unknown {
  return new Verifier(secret).verify(body, headers)
}

/** A door whose events are stored with no agent. */
export async function addReportingDoor({ api, inDatabase }: Tenant, name = 'Mill Estate') {
  const site = await addSite(api, name)
  const { doorId, controllerId } = await addDoor(api, site, await addController(api, site))
  function report(type: DeviceEvent['type'], count = 1, more: Partial<DeviceEvent> = {}): Promise<void> {
    const event = { type, doorId, controllerId, at: clock.now().toISOString(), ...more }
    const events = Array.from({ length: count }, () => event)
    return inDatabase((work) => recordEvents(work, events))
  }
  return { site, doorId, report }
}

/** Moves the clock on, and has the sender look at once, as it would within a few seconds. */
export function passTime({ server, clientId }: Pick<Tenant, 'server' | 'clientId'>, ms: number): void {
  clock.advance(ms)
  server.platform.signals.tellHere(webhooksDue, clientId)
}
