import { randomUUID } from 'node:crypto'
import { eq } from 'drizzle-orm'
import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished } from 'vitest'
import { areaApi } from '#contracts/areas.ts'
import { authenticationApi } from '#contracts/authentication.ts'
import { addressApi } from '#contracts/client-details.ts'
import { clientLogoApi } from '#contracts/client-logos.ts'
import { clientApi } from '#contracts/clients.ts'
import { personApi } from '#contracts/people.ts'
import { registrationApi as api } from '#contracts/registrations.ts'
import { addMs, DAY_MS, HOUR_MS } from '#platform/clock.ts'
import { auditEntry, throttle } from '#platform/database/tables.ts'
import { user } from '#schema/identity.ts'
import { Api, problemWith } from '#testing/api.ts'
import { clock } from '#testing/clock.ts'
import { aPicture } from '#testing/estate.ts'
import { signIn } from '#testing/lintel-process.ts'
import { messagesTo } from '#testing/outbox.ts'
import { startTestServer } from '#testing/server.ts'
import { newStaff, newTenant, PASSWORD } from '#testing/tenant.ts'
import { completeRegistrations } from './review.ts'

const AN_ADDRESS = { line1: '1 High Street', town: 'Halifax', postcode: 'HX1 1AA' }

// Attempts are counted by the caller's address, which every test has in common.
let server, visitor, staff, beforeSetup
const everywhere = (run) => server.platform.transactions.acrossClients('test', ({ db }) => run(db))

beforeAll(async () => {
  server = await startTestServer()
  visitor = new Api(server.url)
  beforeSetup = [await visitor.call(api.status), await visitor.refusal(api.register, anApplicant())]
  staff = (await newStaff(server)).api
})
beforeEach(() => everywhere((db) => db.delete(throttle)))
afterAll(() => server.stop())

function anApplicant(values = {}) {
  const unique = randomUUID()
  const names = { clientName: `Client ${unique}`, firstName: 'Ada', surname: 'Good', username: unique }
  return { ...names, isEngineer: true, email: `${unique}@example.org`, password: PASSWORD, ...values }
}

const lastMailTo = async (email) => (await messagesTo(server, email))[0]
const referenceSentTo = async (email) => (await lastMailTo(email)).action.path.replace('/register/', '')

async function registered() {
  const applicant = anApplicant()
  await visitor.call(api.register, applicant)
  const own = await signIn(server.url, { username: applicant.username, password: PASSWORD })
  const { publicRegistrationId, clientId } = await own.call(api.current)
  return { ...applicant, own, clientId, key: { publicRegistrationId } }
}

async function applied(isEngineer = true) {
  const it = await registered()
  await visitor.call(api.verify, { reference: await referenceSentTo(it.email) })
  await it.own.call(addressApi.create, AN_ADDRESS)
  await it.own.call(api.apply, { ...it.key, isEngineer })
  return it
}

async function completeDetails({ own, clientId }) {
  await own.call(clientApi.update, { clientId, bio: 'We fit doors', links: ['https://example.org'] })
  await own.call(clientLogoApi.set, { clientId }, aPicture())
}

describe('registering', () => {
  it('is closed before set-up, and where the operator has turned it off', async () => {
    const closed = [{ open: false }, { status: 403, error: 'Registration is closed' }]
    expect(beforeSetup).toEqual(closed)
    expect(await visitor.call(api.status)).toEqual({ open: true })

    const other = await startTestServer({ LINTEL_REGISTRATION: 'off' })
    onTestFinished(other.stop)
    await newStaff(other)
    const outsider = new Api(other.url)
    expect([await outsider.call(api.status), await outsider.refusal(api.register, anApplicant())]).toEqual(
      closed,
    )
  })

  it('makes an administrator of a client on a 7-day trial, which is not yet an installer', async () => {
    const { own, email, clientName } = await registered()
    const current = await own.call(api.current)
    expect(current).toMatchObject({
      status: 'created',
      isEngineer: true,
      email,
      hasTrialEnded: false,
      hasAddress: false,
    })
    expect(current.trialEndsAt).toBe(addMs(current.createDatetime, 7 * DAY_MS))
    expect(await own.call(clientApi.own)).toMatchObject({ name: clientName, email, isEngineer: false })
    await own.call(personApi.create, { firstName: 'A', surname: 'Resident' })
    expect((await own.refusal(clientApi.create, { name: randomUUID() })).status).toBe(403)
  })

  it('checks everything on submit', async () => {
    const { clientName, username } = await registered()
    const faults = async (values) =>
      (await visitor.refusal(api.register, anApplicant(values))).errors.map((it) => it.message)
    expect(await faults({ clientName: clientName.toUpperCase(), username })).toEqual([
      'Client name is already in use',
      'Username is already in use',
    ])
    expect(await faults({ isEngineer: undefined, surname: '' })).toEqual([
      'Choose installer or site owner',
      'Surname is required',
    ])
    expect(await faults({ password: 'Password1' })).toEqual(['Password is too common. Choose another'])
    expect(await faults({ username: 'two  spaces' })).toEqual([
      expect.stringMatching(/^Cannot contain whitespaces/),
    ])
  })

  it('answers a taken e-mail address like a free one, and tells its owner', async () => {
    const { email, username } = await newTenant(server)
    const applicant = anApplicant({ email: email.toUpperCase() })
    const free = anApplicant()
    expect(await visitor.refusal(api.register, applicant)).toEqual({ status: 202, email })
    expect(await visitor.refusal(api.register, free)).toEqual({ status: 202, email: free.email })

    expect(await messagesTo(server, email)).toMatchObject([
      {
        subject: 'You already have a Lintel account',
        paragraphs: [expect.any(String), expect.stringContaining(username)],
      },
    ])
    expect((await staff.call(clientApi.validateName, { name: applicant.clientName })).valid).toBe(true)
  })

  it('limits the mails to one address, and the attempts from one caller, for an hour', async () => {
    const { email } = await newTenant(server)
    const statusOf = async (values) => (await visitor.refusal(api.register, anApplicant(values))).status
    const statuses = []
    for (let attempt = 0; attempt < 4; attempt++) statuses.push(await statusOf({ email }))
    for (let attempt = 4; attempt < 21; attempt++) statuses.push(await statusOf({ password: 'password' }))
    expect(statuses).toEqual([202, 202, 202, 429, ...Array(16).fill(422), 429])
    expect(await messagesTo(server, email)).toHaveLength(3)
    clock.advance(HOUR_MS)
    expect(await statusOf({})).toBe(202)
  })
})

describe('verifying', () => {
  it('takes the newest link, once', async () => {
    const { own, email, key } = await registered()
    const first = await referenceSentTo(email)
    await own.call(api.resend, key)
    const second = await referenceSentTo(email)
    expect(second).toMatch(/^verify-/)
    for (const reference of [first, second.replace('verify', 'invite')]) {
      expect((await visitor.refusal(api.verify, { reference })).status).toBe(404)
    }
    await visitor.call(api.verify, { reference: second })
    expect((await own.call(api.current)).status).toBe('verified')
    expect((await visitor.refusal(api.verify, { reference: second })).status).toBe(404)
    expect((await own.refusal(api.resend, key)).status).toBe(409)
  })

  it('vouches for the address that the link went to, and resends to a corrected one', async () => {
    const { own, email, username, key } = await registered()
    const corrected = `${randomUUID()}@example.org`
    await everywhere((db) => db.update(user).set({ email: corrected }).where(eq(user.username, username)))
    expect((await own.call(api.current)).email).toBe(email)

    expect(await staff.call(api.resend, key)).toEqual({ email: corrected })
    expect((await visitor.refusal(api.verify, { reference: await referenceSentTo(email) })).status).toBe(404)
    await visitor.call(api.verify, { reference: await referenceSentTo(corrected) })
    expect(await own.call(api.current)).toMatchObject({ status: 'verified', email: corrected })
  })

  it('resends three times an hour', async () => {
    const { own, key } = await registered()
    for (let sent = 0; sent < 3; sent++) await own.call(api.resend, key)
    expect(await own.refusal(api.resend, key)).toEqual({
      status: 429,
      error: 'Too many verification e-mails. Try again in 60 minutes',
    })
  })
})

describe('applying', () => {
  it('needs a verified address, a postal address and a choice, and still works after the trial', async () => {
    const { own, email, key, clientId } = await registered()
    const expired = await referenceSentTo(email)
    clock.advance(7 * DAY_MS)
    expect((await own.refusal(personApi.create, { firstName: 'A', surname: 'B' })).status).toBe(402)
    expect(await own.call(clientApi.own)).toMatchObject({ hasTrialEnded: true, can: { edit: true } })
    expect((await visitor.refusal(api.verify, { reference: expired })).status).toBe(404)

    const application = { ...key, isEngineer: false }
    expect(await own.refusal(api.apply, application)).toEqual(
      problemWith('email', 'Email address not verified'),
    )
    await own.call(api.resend, key)
    await visitor.call(api.verify, { reference: await referenceSentTo(email) })
    expect(await own.refusal(api.apply, application)).toEqual(problemWith('address', 'Address is required'))
    await own.call(addressApi.create, { ...AN_ADDRESS, clientId })
    expect(await own.refusal(api.apply, key)).toEqual(
      problemWith('isEngineer', 'Choose installer or site owner'),
    )

    const whole = { ...(await own.call(api.current)), isEngineer: false }
    expect(await own.call(api.apply, whole)).toMatchObject({
      status: 'pending-approval',
      isEngineer: false,
      hasTrialEnded: true,
    })
    expect((await own.refusal(api.apply, application)).status).toBe(409)

    await staff.call(api.approve, key)
    await own.call(areaApi.list)
  })

  it('is not for a client that never registered', async () => {
    expect(await (await newTenant(server)).api.call(api.current)).toBeNull()
  })
})

describe('staff', () => {
  it('approve an application, which ends the trial, sets the kind and tells the applicant', async () => {
    expect((await staff.refusal(api.approve, (await registered()).key)).error).toBe(
      'This registration cannot be approved, as its status is created',
    )
    const applicant = await applied()
    const { own, key, email, clientName } = applicant
    const waiting = await staff.call(api.list, { status: 'pending-approval', query: clientName })
    expect(waiting.datums).toMatchObject([
      { ...key, registrantName: 'Ada Good', can: { approve: true, complete: false } },
    ])
    expect((await own.refusal(api.approve, key)).status).toBe(403)

    expect(await staff.call(api.approve, key)).toMatchObject({ status: 'approved', trialEndsAt: null })
    expect((await lastMailTo(email)).paragraphs[0]).toMatch(/approved as an installer/)
    expect((await own.call(authenticationApi.user)).browsingClient.isEngineer).toBe(true)
    await own.call(clientApi.create, { name: randomUUID() })
    expect((await staff.call(api.list, { status: 'pending-approval', query: clientName })).totalCount).toBe(0)
    for (const step of [api.approve, api.cancel]) expect((await staff.refusal(step, key)).status).toBe(409)
  })

  it("see it completed once the client's details are, or when they say so", async () => {
    const [early, late, never] = [await applied(), await applied(), await applied()]
    const statuses = () =>
      Promise.all([early, late, never].map(async ({ key }) => (await staff.call(api.get, key)).status))
    await completeDetails(early)
    for (const { key } of [early, late, never]) await staff.call(api.approve, key)
    expect(await statuses()).toEqual(['completed', 'approved', 'approved'])

    await completeDetails(late)
    await completeRegistrations.run(server.platform, {})
    expect(await statuses()).toEqual(['completed', 'completed', 'approved'])
    expect((await staff.call(api.complete, never.key)).status).toBe('completed')
  })

  it('extend a trial, change the kind, and keep notes that the registrant never sees', async () => {
    const { own, key, clientId } = await applied(true)
    const { version } = await staff.call(api.get, key)
    clock.advance(8 * DAY_MS)
    const now = clock.now().toISOString()
    expect((await staff.refusal(api.update, { ...key, trialEndsAt: addMs(now, -DAY_MS) })).status).toBe(422)
    await staff.call(api.update, {
      ...key,
      trialEndsAt: addMs(now, DAY_MS),
      isEngineer: false,
      notes: 'Doubtful',
    })
    await own.call(areaApi.list)
    const log = await everywhere((db) =>
      db.select().from(auditEntry).where(eq(auditEntry.clientId, clientId)),
    )
    expect(JSON.stringify([await own.call(api.current), log])).not.toContain('Doubtful')

    // What was on the screen is what is approved.
    expect((await staff.refusal(api.approve, { ...key, version })).status).toBe(409)
    await staff.call(api.approve, key)
    expect((await own.call(clientApi.own)).isEngineer).toBe(false)
    expect((await staff.refusal(api.update, { ...key, trialEndsAt: addMs(now, DAY_MS) })).status).toBe(422)
    expect((await staff.refusal(api.update, { ...key, isEngineer: true })).status).toBe(422)
  })

  it('cancel one, which ends the trial now, and can reopen it', async () => {
    const { own, key, email } = await applied()
    expect(await staff.call(api.cancel, key)).toMatchObject({ status: 'cancelled', hasTrialEnded: true })
    expect((await lastMailTo(email)).subject).toBe('Your Lintel registration has been cancelled')
    expect((await own.refusal(areaApi.list)).status).toBe(402)
    expect((await own.refusal(api.apply, { ...key, isEngineer: true })).status).toBe(409)

    expect(await staff.call(api.reopen, key)).toMatchObject({
      status: 'pending-approval',
      hasTrialEnded: false,
    })
    await own.call(areaApi.list)
  })

  it('tell the registrant why, if they give a reason', async () => {
    const [told, untold] = [await applied(), await applied()]
    await staff.call(api.cancel, { ...told.key, reason: 'We could not find your company number' })
    await staff.call(api.cancel, { ...untold.key, reason: ' ' })
    expect((await lastMailTo(told.email)).paragraphs).toContain(
      'The reason given: We could not find your company number',
    )
    expect((await lastMailTo(untold.email)).paragraphs.join()).not.toContain('reason')
  })
})
