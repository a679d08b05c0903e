import { randomUUID } from 'node:crypto'
import { eq } from 'drizzle-orm'
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest'
import { outboxApi } from '#contracts/messages.ts'
import { systemApi } from '#contracts/system.ts'
import { addMs, DAY_MS, HOUR_MS, MINUTE_MS } from '#platform/clock.ts'
import { readConfig } from '#platform/config.ts'
import { outboxMessage } from '#schema/messages.ts'
import { clock } from '#testing/clock.ts'
import { deliverMessages, messagesTo } from '#testing/outbox.ts'
import { startTestServer } from '#testing/server.ts'
import { linkIn, startMailServer } from '#testing/smtp.ts'
import { newStaff, newTenant } from '#testing/tenant.ts'
import { deliveries } from './deliver.ts'
import { sendMail } from './index.ts'

let smtp, server, staff, owner

beforeAll(async () => {
  smtp = await startMailServer()
  server = await startTestServer({ ...smtp.settings, LINTEL_PUBLIC_URL: 'https://lintel.example.org' })
  staff = await newStaff(server)
  owner = await newTenant(server)
})
afterEach(() => {
  smtp.refusal = undefined
})
afterAll(async () => {
  await server.stop()
  await smtp.stop()
})

const newAddress = () => `${randomUUID()}@example.org`
const inMinutes = (minutes) => addMs(clock.now().toISOString(), minutes * MINUTE_MS)
const entryFor = async (query) => (await staff.api.call(outboxApi.list, { query })).datums[0]

async function post(mail = {}) {
  const to = mail.to ?? newAddress()
  await owner.inDatabase((work) => sendMail(work, { to, subject: 'Hello', paragraphs: ['A body'], ...mail }))
  return to
}

async function after(ms) {
  clock.advance(ms)
  await deliverMessages(server)
}

it('says that mail is on and texts are off', async () => {
  expect(await staff.api.call(systemApi.status)).toMatchObject({ mail: true, sms: false })
})

it("sends a plain and an HTML part, keeps users' text as text, and links to the public URL", async () => {
  const to = await post({
    subject: 'Łukasz <b>\r\nBcc: thief@example.org',
    paragraphs: ['<img src=x onerror="alert(1)"> & Siân', 'Two\nlines'],
    action: { label: 'Go <now>', path: '//elsewhere.example/reset#a"b' },
  })
  await server.jobs.runQueued()

  const mail = await smtp.nextTo(to)
  expect(mail).toMatchObject({
    recipients: [to],
    from: { name: 'Lintel', address: 'doors@example.org' },
    subject: 'Łukasz <b> Bcc: thief@example.org',
  })
  expect(mail.text).toContain('<img src=x onerror="alert(1)"> & Siân')
  expect(linkIn(mail)).toBe('https://lintel.example.org/elsewhere.example/reset#a"b')
  expect(mail.html).toContain('Two<br>lines')
  expect(mail.html).toContain('href="https://lintel.example.org/elsewhere.example/reset#a&#34;b"')
  expect(mail.html).not.toMatch(/<img|<b>|<now>/)
})

it('drops the body once it is sent, and never shows one that a service will carry', async () => {
  const to = await post()
  const { messageId, can } = await entryFor(to)
  expect(can.read).toBe(false)
  expect((await staff.api.refusal(outboxApi.read, { messageId })).status).toBe(409)

  await server.jobs.runQueued()
  expect(await entryFor(to)).toMatchObject({ state: 'sent', attempts: 1, sentAt: expect.any(String) })
  expect(await messagesTo(server, to)).toEqual([{ subject: 'Hello' }])
  expect((await staff.api.refusal(outboxApi.retry, { messageId })).status).toBe(409)
})

it('sends nothing for a transaction that fails', async () => {
  const to = newAddress()
  const failing = owner.inDatabase(async (work) => {
    await sendMail(work, { to, subject: 'Never', paragraphs: [] })
    throw new Error('Undone')
  })
  await expect(failing).rejects.toThrow('Undone')
  await deliverMessages(server)
  expect(smtp.to(to)).toEqual([])
})

it('tries again after a 4xx, with the same Message-ID', async () => {
  smtp.refusal = { at: 'data', code: 451 }
  const to = await post()
  await server.jobs.runQueued()
  expect(await entryFor(to)).toMatchObject({ state: 'waiting', lastError: expect.stringContaining('451') })

  smtp.refusal = undefined
  await after(MINUTE_MS)
  const { messageId } = await entryFor(to)
  const ids = [smtp.refused.at(-1), ...smtp.to(to)].map((mail) => mail.messageId)
  expect(ids).toEqual([`<${messageId}@example.org>`, `<${messageId}@example.org>`])
})

it.each(['recipient', 'data'])('gives up at a 5xx for the %s, until staff ask again', async (at) => {
  smtp.refusal = { at, code: 550 }
  const to = await post()
  await server.jobs.runQueued()
  smtp.refusal = undefined
  await after(HOUR_MS)
  const entry = await entryFor(to)
  expect(entry).toMatchObject({ state: 'failed', attempts: 1, lastError: expect.stringContaining('550') })
  expect(smtp.to(to)).toEqual([])

  await staff.api.call(outboxApi.retry, { messageId: entry.messageId })
  await server.jobs.runQueued()
  expect(smtp.to(to)).toHaveLength(1)
})

it('keeps mail while the login is refused, as that is no fault of the message', async () => {
  smtp.refusal = { at: 'login', code: 535 }
  const to = await post()
  await server.jobs.runQueued()
  smtp.refusal = undefined
  await after(MINUTE_MS)
  expect(await entryFor(to)).toMatchObject({ state: 'sent', attempts: 2, lastError: null })
})

it('loses nothing while the server is down for a day, and sends no code late', async () => {
  await smtp.stop()
  const letter = await post()
  const code = await post({ expiresAt: inMinutes(10) })
  for (let hour = 0; hour < 24; hour += 1) await after(HOUR_MS)
  expect(await entryFor(letter)).toMatchObject({ state: 'waiting', attempts: 24 })

  await smtp.start()
  await after(10 * MINUTE_MS)
  await after(HOUR_MS)
  expect(smtp.to(letter)).toHaveLength(1)
  expect(smtp.to(code)).toEqual([])
  expect(await entryFor(code)).toMatchObject({ state: 'expired', can: { retry: false } })
  expect(await messagesTo(server, code)).toEqual([{ subject: 'Hello' }])
})

it('tries a code every few seconds, however often it has failed', async () => {
  smtp.refusal = { at: 'recipient', code: 450 }
  const to = await post({ expiresAt: inMinutes(10) })
  for (let tries = 0; tries < 8; tries += 1) await after(16_000)
  smtp.refusal = undefined
  await after(16_000)
  expect(await entryFor(to)).toMatchObject({ state: 'sent', attempts: 9 })
})

it('gives up after a week and ten tries, and forgets after a month', async () => {
  smtp.refusal = { at: 'recipient', code: 450 }
  const to = await post()
  await after(7 * DAY_MS)
  expect((await entryFor(to)).state).toBe('waiting')
  for (let tries = 1; tries < 10; tries += 1) await after(HOUR_MS)
  expect(await entryFor(to)).toMatchObject({ state: 'failed', can: { retry: true } })
  await after(24 * DAY_MS)
  expect(await entryFor(to)).toBeUndefined()
})

it('sends a code ahead of a backlog', async () => {
  for (let count = 0; count < 3; count += 1) await post()
  const code = await post({ expiresAt: inMinutes(10) })
  const before = smtp.received.length
  await server.jobs.runQueued()
  expect(smtp.received[before].recipients).toEqual([code])
})

it('sends each once when several deliver at the same time', async () => {
  const to = newAddress()
  for (let count = 0; count < 12; count += 1) await post({ to, subject: `Mail ${count}` })
  await Promise.all([1, 2, 3, 4].map(() => deliveries.email.run(server.platform, {})))
  await server.jobs.runQueued()
  expect(smtp.to(to)).toHaveLength(12)
  expect(new Set(smtp.to(to).map((mail) => mail.subject)).size).toBe(12)
})

it('takes over a message from an instance that died while sending it, once its time is up', async () => {
  const to = await post()
  await server.platform.transactions.acrossClients('test', ({ db }) =>
    db
      .update(outboxMessage)
      .set({ status: 'sending', attempts: 1, nextAttemptAt: inMinutes(10) })
      .where(eq(outboxMessage.recipient, to)),
  )
  await after(9 * MINUTE_MS)
  expect(smtp.to(to)).toEqual([])
  await after(2 * MINUTE_MS)
  expect(smtp.to(to)).toHaveLength(1)
})

it('gives neither the password nor the mail to a server without TLS, where TLS is required', async () => {
  const { mail } = readConfig({ ...smtp.settings, LINTEL_SMTP_REQUIRE_TLS: 'true' })
  const { logins } = smtp
  const to = await post()
  await deliveries.email.run({ ...server.platform, config: { ...server.platform.config, mail } }, {})

  expect(await entryFor(to)).toMatchObject({
    state: 'waiting',
    lastError: expect.stringContaining('STARTTLS'),
  })
  expect(smtp.logins).toBe(logins)
})

it("sends staff's test message", async () => {
  const email = newAddress()
  await staff.api.call(outboxApi.testMail, { email })
  await server.jobs.runQueued()
  expect((await smtp.nextTo(email)).subject).toBe('A test message from Lintel')
  expect(await staff.api.call(outboxApi.services)).toMatchObject({
    email: { sender: 'doors@example.org', lastSentAt: expect.any(String) },
    sms: { sender: null },
  })
})

describe('the settings', () => {
  const LINTEL_MAIL_FROM = 'doors@example.org'

  it.each([
    ['smtp://mail.example.org', { port: 587, tls: 'starttls' }],
    ['smtp://mail.example.org:25', { port: 25, tls: 'starttls' }],
    ['smtps://mail.example.org', { port: 465, tls: 'implicit' }],
    ['smtp://127.0.0.1:587', { port: 587, tls: 'starttls' }],
    ['smtp://localhost:25', { port: 25, tls: 'none' }],
  ])('read %s', (LINTEL_SMTP_URL, expected) => {
    expect(readConfig({ LINTEL_SMTP_URL, LINTEL_MAIL_FROM }).mail).toMatchObject(expected)
  })

  it('name everything that is wrong or missing', () => {
    expect(() => readConfig({ LINTEL_SMTP_URL: 'mail.example.org', LINTEL_TWILIO_FROM: 'Lintel' })).toThrow(
      /SMTP_URL must be like.*MAIL_FROM is needed.*ACCOUNT_SID is needed.*AUTH_TOKEN is needed/s,
    )
  })
})
