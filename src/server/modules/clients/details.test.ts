import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { addressApi, clientContactApi } from '#contracts/client-details.ts'
import { clientApi } from '#contracts/clients.ts'
import { problemWith } from '#testing/api.ts'
import { startPostcodeService } from '#testing/postcodes.ts'
import { engineerOf, guestOf } from '#testing/relationships.ts'
import { startTestServer } from '#testing/server.ts'
import { newTenant } from '#testing/tenant.ts'

const AN_ADDRESS = { line1: '1 High Street', town: 'Halifax', postcode: 'HX1 1AA' }
const NOT_A_POSTCODE = problemWith('postcode', 'Please enter a valid Postcode')

describe.each([
  ['contact', clientContactApi, 'clientContactId', { name: 'Ada Good', email: 'ada@example.org' }],
  ['address', addressApi, 'addressId', AN_ADDRESS],
])("a client's %s", (_, endpoints, idKey, values) => {
  it('is added, changed, found and deleted', async () => {
    const { api, clientId } = await newTenant()
    const made = await api.call(endpoints.create, values)
    expect(made).toMatchObject({ ...values, clientId, can: { edit: true, delete: true } })
    const key = { [idKey]: made[idKey] }

    const changed = await api.call(endpoints.update, { ...key, name: 'Zoë', version: made.version })
    expect(
      (await api.refusal(endpoints.update, { ...key, name: 'Late', version: made.version })).status,
    ).toBe(409)
    expect((await api.call(endpoints.list, { query: 'zoe' })).datums).toEqual([changed])
    await api.call(endpoints.remove, key)
    expect((await api.refusal(endpoints.get, key)).status).toBe(404)
  })

  it('is read by an engineer, edited by one whom the owner allows, and hidden from a contractor', async () => {
    const owner = await newTenant()
    const { clientId } = owner
    const key = { [idKey]: (await owner.api.call(endpoints.create, values))[idKey] }

    const { api } = await engineerOf(owner)
    expect((await api.call(endpoints.list, { clientId })).datums).toMatchObject([
      { ...key, can: { edit: false } },
    ])
    for (const [endpoint, input] of [
      [endpoints.create, { ...values, clientId }],
      [endpoints.update, key],
      [endpoints.remove, key],
    ]) {
      expect(await api.refusal(endpoint, input)).toEqual({
        status: 403,
        error: 'no access to edit Site Owner details',
      })
    }

    const contractor = await guestOf(owner, 'contractor')
    expect((await contractor.api.refusal(endpoints.list, { clientId })).status).toBe(403)
    expect((await contractor.api.refusal(endpoints.get, key)).status).toBe(404)

    const allowed = await engineerOf(owner, true)
    expect(await allowed.api.call(endpoints.update, { ...key, name: 'Changed' })).toMatchObject({
      clientId,
      name: 'Changed',
    })
  })
})

describe('an address', () => {
  it('has its postcode checked and tidied, and is part of its client', async () => {
    const { api } = await newTenant()
    expect(await api.refusal(addressApi.create, { ...AN_ADDRESS, postcode: 'HX1' })).toEqual(NOT_A_POSTCODE)
    expect(await api.refusal(addressApi.create, { ...AN_ADDRESS, line1: ' ' })).toEqual(
      problemWith('line1', 'Address line 1 is required'),
    )
    await api.call(addressApi.create, { ...AN_ADDRESS, postcode: 'hx11aa' })
    expect((await api.call(clientApi.own)).addresses).toMatchObject([AN_ADDRESS])
  })

  it('keeps its position only while it keeps its postcode', async () => {
    const { api } = await newTenant()
    const { addressId } = await api.call(addressApi.create, {
      ...AN_ADDRESS,
      latitude: 53.7,
      longitude: -1.9,
    })
    expect((await api.call(addressApi.update, { addressId, postcode: 'hx1 1aa', town: 'A' })).latitude).toBe(
      53.7,
    )
    expect((await api.call(addressApi.update, { addressId, postcode: 'M1 1AE' })).latitude).toBeNull()
  })
})

describe('postcode look-up', () => {
  let service, server, api
  const lookUp = (postcode) => api.refusal(addressApi.lookUp, { postcode })

  beforeAll(async () => {
    service = await startPostcodeService()
    server = await startTestServer({ LINTEL_POSTCODES_URL: `${service.url}/` })
    api = (await newTenant(server)).api
  })
  afterAll(async () => {
    await server.stop()
    await service.stop()
  })

  it('is off unless it is set up', async () => {
    const other = await newTenant()
    expect(await other.api.call(addressApi.lookUpStatus)).toEqual({ available: false })
    expect((await other.api.refusal(addressApi.lookUp, { postcode: 'LA1 1AA' })).status).toBe(409)
    expect(await api.call(addressApi.lookUpStatus)).toEqual({ available: true })
  })

  it('finds a place, with or without a position', async () => {
    expect(await api.call(addressApi.lookUp, { postcode: 'la11aa' })).toEqual({
      postcode: 'LA1 1AA',
      district: 'Lancaster',
      county: 'Lancashire',
      latitude: 54.05,
      longitude: -2.8,
    })
    expect(await api.call(addressApi.lookUp, { postcode: 'GY1 1AA' })).toMatchObject({
      district: null,
      latitude: null,
    })
  })

  it("tells the service's three 404s apart", async () => {
    expect(await lookUp('QQ1 1QQ')).toEqual(NOT_A_POSTCODE)
    expect(await lookUp('M1 1AE')).toEqual({ status: 404, error: 'Postcode not found' })
    expect(await lookUp('HX1 9ZZ')).toEqual({
      status: 404,
      error: 'Postcode not found. It went out of use in 2019',
    })
  })

  it('sends on nothing that is not a postcode', async () => {
    const before = service.asked.length
    expect(await lookUp('../outcodes/HX1')).toEqual(NOT_A_POSTCODE)
    expect(service.asked).toHaveLength(before)
  })

  it('says that it failed when the service errs, talks nonsense or is down', async () => {
    const failure = { status: 502, error: 'Failed to lookup postcode' }
    expect([await lookUp('HX1 5XX'), await lookUp('HX1 2XX')]).toEqual([failure, failure])
    await service.stop()
    expect(await lookUp('LA1 1AA')).toEqual(failure)
  })
})
