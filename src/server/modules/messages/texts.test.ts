import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest'
import { outboxApi } from '#contracts/messages.ts'
import { addMs, DAY_MS, HOUR_MS, MINUTE_MS } from '#platform/clock.ts'
import { countSegments, economise } from '#platform/sms/segments.ts'
import { clock } from '#testing/clock.ts'
import { deliverMessages } from '#testing/outbox.ts'
import { startTestServer } from '#testing/server.ts'
import { newStaff, newTenant } from '#testing/tenant.ts'
import { startFakeTwilio } from '#testing/twilio.ts'
import { sendSms } from './index.ts'

let twilio, server, staff
let lastNumber = 447_700_900_100

beforeAll(async () => {
  twilio = await startFakeTwilio()
  server = await startTestServer({
    ...twilio.settings,
    LINTEL_PUBLIC_URL: 'https://lintel.example.org',
    LINTEL_SMS_DAILY_PER_NUMBER: '2',
    LINTEL_SMS_DAILY_PER_CLIENT: '3',
  })
  staff = await newStaff(server)
})
afterEach(() => {
  twilio.refusal = undefined
  twilio.beforeReply = undefined
})
afterAll(async () => {
  await server.stop()
  await twilio.stop()
})

const newNumber = () => `+${++lastNumber}`
const entryFor = async (query) =>
  (await staff.api.call(outboxApi.list, { query, sort: '-createdAt' })).datums[0]

async function send({ by, to = newNumber(), ...text } = {}) {
  const tenant = by ?? (await newTenant(server))
  await tenant.inDatabase((work) => sendSms(work, { to, subject: 'A text', text: 'Hello', ...text }))
  await server.jobs.runQueued()
  return to
}

async function after(ms) {
  clock.advance(ms)
  await deliverMessages(server)
}

it('tells Twilio how long a code is good for, and straightens what would cost a segment', async () => {
  const expiresAt = addMs(clock.now().toISOString(), 10 * MINUTE_MS)
  const to = await send({ text: 'It’s 123456 – hurry', expiresAt })
  const [text] = twilio.to(to)
  expect(text).toMatchObject({ From: '+447700900000', Body: "It's 123456 - hurry" })
  expect(Number(text.ValidityPeriod)).toBeGreaterThan(500)
  expect(Number(text.ValidityPeriod)).toBeLessThanOrEqual(600)
  expect(await entryFor(to)).toMatchObject({ state: 'sent', reference: text.sid })
})

it("keeps a long life within Twilio's limit", async () => {
  const to = await send({ expiresAt: addMs(clock.now().toISOString(), 7 * DAY_MS) })
  expect(twilio.to(to)).toMatchObject([{ ValidityPeriod: '36000' }])
})

it('delays a text while Twilio is down, using up no quota', async () => {
  await twilio.stop()
  const to = await send()
  for (let hour = 0; hour < 7; hour += 1) await after(HOUR_MS)
  await twilio.start()
  await after(10 * MINUTE_MS)
  expect(twilio.to(to)).toHaveLength(1)
  expect(await entryFor(to)).toMatchObject({ state: 'sent', attempts: 9 })
})

it.each([
  [429, 20_429, 'sent'],
  [503, 20_503, 'sent'],
  [401, 20_003, 'sent'],
  [400, 21_211, 'failed'],
])('after a %i with code %i, ends up %s', async (status, code, state) => {
  twilio.refusal = { status, code, message: 'No' }
  const to = await send()
  expect((await entryFor(to)).lastError).toBe(`Twilio error ${code}: No`)
  twilio.refusal = undefined
  await after(MINUTE_MS)
  expect((await entryFor(to)).state).toBe(state)
})

it.each([
  [{ to: '+12025550123' }, 'Texts can be sent only to numbers that start with +44'],
  [{ text: 'x'.repeat(613) }, 'The text is longer than the limit of 4 segments'],
])('refuses a text that breaks a limit (%#)', async (text, lastError) => {
  const to = await send(text)
  expect(await entryFor(to)).toMatchObject({ state: 'failed', lastError })
  expect(twilio.to(to)).toEqual([])
})

it("holds texts past a number's or a client's quota until the next day", async () => {
  const by = await newTenant(server)
  const to = newNumber()
  for (let count = 0; count < 3; count += 1) await send({ by, to })
  expect((await entryFor(to)).lastError).toBe('The limit of 2 texts a day to one number has been reached')
  expect(twilio.to(await send({ by }))).toHaveLength(1)
  const fourth = await send({ by })
  expect((await entryFor(fourth)).lastError).toBe(
    'The limit of 3 texts a day for one client has been reached',
  )
  expect([twilio.to(to).length, twilio.to(fourth).length]).toEqual([2, 0])

  await after(DAY_MS)
  expect([twilio.to(to).length, twilio.to(fourth).length]).toEqual([3, 1])
})

describe("Twilio's reports", () => {
  it.each([
    [['sent', 'delivered'], 'delivered'],
    [['delivered', 'sent', 'queued'], 'delivered'],
    [['undelivered', 'sent'], 'failed'],
    [['delivered', 'undelivered'], 'delivered'],
  ])('in the order %j leave it %s', async (statuses, state) => {
    const to = await send()
    for (const MessageStatus of statuses) {
      expect(await twilio.report(server.url, twilio.to(to)[0], { MessageStatus })).toBe(204)
    }
    expect((await entryFor(to)).state).toBe(state)
  })

  it('give the cause of a failure', async () => {
    const to = await send()
    await twilio.report(server.url, twilio.to(to)[0], { MessageStatus: 'undelivered', ErrorCode: '30005' })
    expect(await entryFor(to)).toMatchObject({
      lastError: 'Twilio reported it undelivered, with error 30005',
      can: { retry: false },
    })
  })

  it('count for nothing unless signed with our token, over the public URL', async () => {
    const to = await send()
    const [text] = twilio.to(to)
    const news = { MessageStatus: 'delivered' }
    const behindProxy = text.StatusCallback.replace('https://lintel.example.org', server.url)
    expect(await twilio.report(server.url, text, news, 'another token')).toBe(403)
    expect(await twilio.report(server.url, { ...text, StatusCallback: behindProxy }, news)).toBe(403)
    expect((await fetch(behindProxy, { method: 'POST' })).status).toBe(403)
    expect((await entryFor(to)).state).toBe('sent')
  })

  it.each([true, false])('may come before the reply, or instead of it (reply: %s)', async (replies) => {
    twilio.beforeReply = async (text) => {
      await twilio.report(server.url, text, { MessageStatus: 'delivered' })
      return replies
    }
    const to = await send()
    await after(HOUR_MS)
    expect(twilio.to(to)).toHaveLength(1)
    expect((await entryFor(to)).state).toBe('delivered')
  })
})

describe('segments', () => {
  it.each([
    ['a'.repeat(160), 1],
    ['a'.repeat(161), 2],
    ['a'.repeat(307), 3],
    [`${'a'.repeat(159)}€`, 2],
    [`${'a'.repeat(69)}ŵ`, 1],
    [`${'a'.repeat(70)}ŵ`, 2],
    [`${'a'.repeat(69)}🔑`, 2],
  ])('are counted as networks count them (%#)', (text, segments) => {
    expect(countSegments(text)).toBe(segments)
  })

  it('cost a name its accents only where that saves one', () => {
    expect(economise('Tŷ Glyndŵr, café')).toBe('Tŷ Glyndŵr, café')
    expect(economise(`Tŷ Glyndŵr, café ${'a'.repeat(70)}`)).toMatch(/^Ty Glyndwr, café/)
  })
})
