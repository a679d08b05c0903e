import { eq, sql } from 'drizzle-orm'
import { describe, expect, it, onTestFinished } from 'vitest'
import { apiKeyApi } from '#contracts/api-keys.ts'
import { personApi } from '#contracts/people.ts'
import { personImportApi } from '#contracts/person-imports.ts'
import { dataSubjectApi } from '#contracts/privacy.ts'
import { DAY_MS } from '#platform/clock.ts'
import { idempotentCall } from '#schema/idempotency.ts'
import { formWith, problemWith } from '#testing/api.ts'
import { addKey } from '#testing/api-keys.ts'
import { clock } from '#testing/clock.ts'
import { erasureReaches } from '#testing/privacy.ts'
import { newTenant } from '#testing/tenant.ts'
import { forgetCalls } from './manifest.ts'

const ADA = { firstName: 'Ada', surname: 'Okonkwo' }
const A_KEY = { name: 'Housing', permissions: [] }
const ADDS_PEOPLE = ['PERSON_READ', 'PERSON_ADD']
const ANOTHER_REQUEST = problemWith(
  'Idempotency-Key',
  'This Idempotency-Key has been used for a different request',
)

async function send({ api }, endpoint, input, { key = 'first', form } = {}) {
  const { status, body, headers } = await api.send(endpoint, input, {
    form,
    headers: { 'idempotency-key': key },
  })
  return { status, body, isReplay: headers.get('idempotent-replayed') === 'true' }
}
const countOf = async ({ api }, { list } = personApi) => (await api.call(list)).totalCount
const asOwner = ({ server }, run) => server.platform.transactions.acrossClients('test', ({ db }) => run(db))
const callsOf = (tenant) =>
  asOwner(tenant, (db) =>
    db.select().from(idempotentCall).where(eq(idempotentCall.clientId, tenant.clientId)),
  )

/** Until the test ends, the database refuses this write to the client's calls, as if the server had died there. */
async function failOn(tenant, write) {
  const name = `fail_${tenant.clientId.replaceAll('-', '')}`
  const run = (text) => asOwner(tenant, (db) => db.execute(sql.raw(text)))
  const sparing = write === 'claim' ? 'false' : 'outcome_sealed is null'
  await run(
    `alter table idempotent_call add constraint ${name} check (client_id <> '${tenant.clientId}' or ${sparing})`,
  )
  const mend = () => run(`alter table idempotent_call drop constraint if exists ${name}`)
  onTestFinished(mend)
  return mend
}

describe('an Idempotency-Key', () => {
  it('replays the first reply to the same request, and refuses any other', async () => {
    const tenant = await newTenant()
    const first = await send(tenant, personApi.create, ADA)
    expect(first).toMatchObject({ status: 201, isReplay: false })
    const reordered = { surname: ADA.surname, firstName: ADA.firstName }
    expect(await send(tenant, personApi.create, reordered)).toEqual({ ...first, isReplay: true })

    for (const [endpoint, input] of [
      [personApi.create, { ...ADA, title: 'Dr' }],
      [apiKeyApi.create, A_KEY],
    ]) {
      const { status, body } = await send(tenant, endpoint, input)
      expect({ status, ...body }).toEqual(ANOTHER_REQUEST)
    }
    expect((await send(tenant, personApi.create, ADA, { key: 'x'.repeat(256) })).status).toBe(400)
    expect(await countOf(tenant)).toBe(1)
  })

  it('creates one record for many calls at once', async () => {
    const tenant = await newTenant()
    const many = (...call) => Promise.all(Array.from({ length: 6 }, () => send(tenant, ...call)))
    for (const [key, input] of [
      ['plain', ADA],
      ['with a unique value', { ...ADA, email: 'ada@example.org' }],
    ]) {
      const replies = await many(personApi.create, input, { key })
      expect(new Set(replies.map(({ status, body }) => `${status} ${body.personId}`)).size).toBe(1)
      expect(replies.filter(({ isReplay }) => !isReplay)).toHaveLength(1)
    }
    expect(await countOf(tenant)).toBe(2)

    // This one makes its reply after its commit, so a twin may be told that it is not ready.
    const replies = (await many(apiKeyApi.create, A_KEY)).filter(({ status }) => status !== 409)
    expect(new Set(replies.map(({ body }) => body.secret))).toEqual(
      new Set([expect.stringMatching(/^lintel/)]),
    )
    expect(await countOf(tenant, apiKeyApi)).toBe(1)
  })

  it('commits with the write, so that a crash never leads to a second', async () => {
    const tenant = await newTenant()
    const mendClaim = await failOn(tenant, 'claim')
    expect((await send(tenant, personApi.create, ADA)).status).toBe(500)
    expect((await send(tenant, apiKeyApi.create, A_KEY)).status).toBe(500)
    expect([await countOf(tenant), await countOf(tenant, apiKeyApi)]).toEqual([0, 0])
    await mendClaim()

    const mendReply = await failOn(tenant, 'reply')
    expect((await send(tenant, apiKeyApi.create, A_KEY)).status).toBe(500)
    await mendReply()
    expect((await send(tenant, apiKeyApi.create, A_KEY)).status).toBe(409)
    expect(await countOf(tenant, apiKeyApi)).toBe(1)
  })

  it('is not used up by a request that is refused', async () => {
    const tenant = await newTenant()
    const backwards = { ...ADA, validFrom: '2027-02-01', validTo: '2027-01-01' }
    expect((await send(tenant, personApi.create, backwards)).status).toBe(422)
    expect(await send(tenant, personApi.create, ADA)).toMatchObject({ status: 201, isReplay: false })
  })

  it("is its caller's alone, and lasts a day", async () => {
    const tenant = await newTenant()
    const [key, other] = [await addKey(tenant, ADDS_PEOPLE), await addKey(tenant, ADDS_PEOPLE)]
    for (const caller of [tenant, key, other])
      expect((await send(caller, personApi.create, ADA)).isReplay).toBe(false)

    clock.advance(DAY_MS)
    expect(await send(key, personApi.create, ADA)).toMatchObject({ status: 201, isReplay: false })
    expect(await countOf(key)).toBe(4)
    await forgetCalls.run(tenant.server.platform, {})
    expect(await callsOf(tenant)).toHaveLength(1)
  })

  it('keeps no secret or personal value in the clear', async () => {
    const tenant = await newTenant()
    await send(tenant, personApi.create, ADA, { key: 'okonkwo' })
    const { body } = await send(tenant, apiKeyApi.create, A_KEY)
    expect((await send(tenant, apiKeyApi.create, A_KEY)).body).toEqual(body)

    const rows = await callsOf(tenant)
    const decoded = rows.map(({ outcomeSealed }) => Buffer.from(outcomeSealed, 'base64').toString())
    expect(rows).toHaveLength(2)
    expect(JSON.stringify([rows, decoded])).not.toMatch(/okonkwo|lintel_key_/i)
  })

  it('gives up its reply to an erasure, and still does not create the person again', async () => {
    const tenant = await newTenant()
    const { personId } = (await send(tenant, personApi.create, ADA)).body
    await tenant.api.call(dataSubjectApi.erase, { personId })
    await erasureReaches(tenant, personId, 'done')

    expect(await callsOf(tenant)).toMatchObject([{ outcomeSealed: null }])
    expect((await send(tenant, personApi.create, ADA)).status).toBe(409)
    expect(await countOf(tenant)).toBe(0)
  })

  it("counts an upload's bytes as part of the request", async () => {
    const tenant = await newTenant()
    const upload = (surname) =>
      send(
        tenant,
        personImportApi.run,
        {},
        { form: formWith('people.csv', `First name,Surname\nAda,${surname}\n`) },
      )
    const first = await upload('Okonkwo')
    expect(await upload('Okonkwo')).toEqual({ ...first, isReplay: true })
    expect((await upload('Byron')).body.errors).toEqual(ANOTHER_REQUEST.errors)
    expect(await countOf(tenant)).toBe(1)
  })
})
