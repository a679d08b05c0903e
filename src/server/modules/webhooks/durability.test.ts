import { expect, onTestFinished, test } from 'vitest'
import { webhookApi } from '#contracts/webhooks.ts'
import { Api } from '#testing/api.ts'
import { messagesTo } from '#testing/outbox.ts'
import { addPerson } from '#testing/records.ts'
import { TimeMachine } from '#testing/restore.ts'
import { startTestServer } from '#testing/server.ts'
import { enterClient, newTenant } from '#testing/tenant.ts'
import { startReceivers } from '#testing/webhook-receiver.ts'
import { addWebhook, passTime } from '#testing/webhooks.ts'
import { claimBatches, LEASE_MS } from './claim.ts'
import { Sender } from './sender.ts'
import { settleBatches } from './settle.ts'
import { takeWebhooksTurn } from './webhook-store.ts'
import { resumeWebhook } from './write-webhooks.ts'

async function listen() {
  const receivers = await startReceivers()
  onTestFinished(receivers.stop)
  return receivers
}

const idsAt = (receiver) => receiver.received.map((it) => it.headers['webhook-id'])

test('two senders share the work and send each message once, and take over from one that died', async () => {
  const receivers = await listen()
  const server = await startTestServer(receivers.settings)
  const second = new Sender(server.platform)
  onTestFinished(() => second.stop().then(server.stop))
  const tenant = await newTenant(server)
  const { api, clientId, userId, inDatabase } = tenant
  const { webhookId, receiver, log } = await addWebhook(api, receivers.add(), ['person.created'])
  const deliveredCount = async () => (await log()).filter((it) => it.status === 'delivered').length
  await Promise.all(Array.from({ length: 25 }, () => addPerson(api)))
  await expect.poll(deliveredCount).toBe(25)
  expect(idsAt(receiver)).toHaveLength(25)

  // An instance takes a batch, and is not heard from until long after.
  await api.call(webhookApi.pause, { webhookId })
  await addPerson(api)
  const actor = { userId, displayName: 'Test User', permissions: new Set(['PERSON_READ']) }
  const { batches } = await server.platform.transactions.acrossClients('test', async (work) => {
    await work.withinClient(clientId, actor, (inside) => resumeWebhook({ ...inside, actor }, { webhookId }))
    return claimBatches(work, clientId, { takesEvents: true })
  })
  const [delivery] = batches[0].deliveries
  passTime(tenant, LEASE_MS)
  await expect.poll(deliveredCount).toBe(26)
  expect(idsAt(receiver).slice(25)).toEqual([delivery.webhookDeliveryId])

  const sent = {
    attempt: { at: delivery.createdAt, httpStatus: 410, problem: 'It answered 410', durationMs: 1 },
    waitMs: 0,
  }
  await inDatabase(async (work) => {
    await takeWebhooksTurn(work)
    await settleBatches(work, [{ ...batches[0], outcomes: [{ delivery, sent }] }])
  })
  expect(await api.call(webhookApi.get, { webhookId })).toMatchObject({ state: 'on' })
})

test('a call that a stop cuts short is made again under its id, and a restore holds what is waiting', async () => {
  const receivers = await listen()
  const machine = await TimeMachine.start(receivers.settings)
  onTestFinished(() => machine.stop())
  const tenant = await newTenant(machine.server)
  let { token } = tenant.api
  const api = () => new Api(machine.server.url, token)
  const { webhookId, receiver } = await addWebhook(api(), receivers.add(), ['person.created'])
  const log = async () => (await api().call(webhookApi.deliveries, { webhookId })).datums
  receiver.status = undefined
  await addPerson(api())
  await expect.poll(() => receiver.waiting.length).toBeGreaterThan(0)

  receiver.status = 200
  await machine.backUp()
  await expect.poll(log).toMatchObject([{ status: 'delivered' }])
  expect(idsAt(receiver)).toEqual([idsAt(receiver)[0], idsAt(receiver)[0]])

  await machine.restore()
  token = (await enterClient(machine.server, tenant.clientId)).api.token
  expect(await api().call(webhookApi.get, { webhookId })).toMatchObject({ state: 'disabled' })
  expect(await log()).toMatchObject([{ status: 'waiting' }])
  const [mail] = await messagesTo(machine.server, tenant.email)
  expect(mail.paragraphs[0]).toMatch(/^Lintel was restored from a backup/)
  expect(idsAt(receiver)).toHaveLength(2)
})
