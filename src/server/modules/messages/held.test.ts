import { randomUUID } from 'node:crypto'
import { eq } from 'drizzle-orm'
import { beforeAll, expect, it } from 'vitest'
import { outboxApi } from '#contracts/messages.ts'
import { systemApi } from '#contracts/system.ts'
import { addMs, HOUR_MS } from '#platform/clock.ts'
import { auditEntry } from '#platform/database/tables.ts'
import { outboxMessage } from '#schema/messages.ts'
import { clock } from '#testing/clock.ts'
import { newStaff, newTenant } from '#testing/tenant.ts'
import { deliveries } from './deliver.ts'
import { sendMail } from './index.ts'

// With no mail or text service set up.

let staff, owner

beforeAll(async () => {
  staff = await newStaff()
  owner = await newTenant()
})

async function hold() {
  const to = `${randomUUID()}@example.org`
  await owner.inDatabase((work) =>
    sendMail(work, {
      to,
      subject: 'Your link',
      paragraphs: ['Hello'],
      action: { label: 'Open', path: '/reset-password#the-secret' },
      expiresAt: addMs(work.now, HOUR_MS),
    }),
  )
  await deliveries.email.run(owner.server.platform, {})
  return (await staff.api.call(outboxApi.list, { query: to, channel: 'email', state: 'held' })).datums[0]
}

it('says that both are off, and does not pretend to have sent', async () => {
  expect(await owner.api.call(systemApi.status)).toMatchObject({ mail: false, sms: false })
  const message = await hold()
  expect(message).toMatchObject({
    state: 'held',
    attempts: 0,
    sentAt: null,
    can: { read: true, retry: false },
  })
  expect(JSON.stringify(message)).not.toContain('the-secret')
  expect(await staff.api.call(outboxApi.testText, { number: '07700 900123' })).toMatchObject({
    state: 'held',
  })
})

it("shows a body to the provider's administrators, and says so in both audit logs", async () => {
  const { messageId } = await hold()
  expect(await staff.api.call(outboxApi.read, { messageId })).toEqual({
    paragraphs: ['Hello'],
    action: { label: 'Open', url: `${owner.server.url}/reset-password#the-secret` },
  })
  for (const { inDatabase } of [staff, owner]) {
    const entries = await inDatabase(({ db }) =>
      db.select().from(auditEntry).where(eq(auditEntry.recordId, messageId)),
    )
    expect(entries).toMatchObject([{ action: 'read', userId: staff.userId }])
    expect(JSON.stringify(entries)).not.toContain('the-secret')
  }
})

it('shows it to no other staff, nor to its own client, nor once it has expired', async () => {
  const { messageId, recipient } = await hold()
  const { api } = await staff.addUser({ permissions: ['KMSUSER_USER'] })
  expect((await api.call(outboxApi.list, { query: recipient })).datums).toMatchObject([
    { can: { read: false } },
  ])
  expect((await api.refusal(outboxApi.read, { messageId })).status).toBe(403)
  expect((await owner.api.refusal(outboxApi.read, { messageId })).status).toBe(403)
  expect(await owner.inDatabase(({ db }) => db.select().from(outboxMessage))).toEqual([])

  clock.advance(HOUR_MS)
  expect((await staff.api.refusal(outboxApi.read, { messageId })).status).toBe(409)
})
