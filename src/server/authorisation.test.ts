import { randomUUID } from 'node:crypto'
import { beforeAll, describe, expect, it } from 'vitest'
import { requiredPermissions } from '#contracts/core/endpoint.ts'
import { PERMISSIONS } from '#contracts/permissions.ts'
import { Api } from '#testing/api.ts'
import { A_PERIOD, aPicture, aRegister, buildEstate } from '#testing/estate.ts'
import { newKeycode } from '#testing/records.ts'
import { newTenant } from '#testing/tenant.ts'
import { createManifests } from './manifests.ts'

// Generated from the manifests, so a new endpoint is swept without being asked. If it needs an id or
// a field that is not known here, its test fails until the estate or the samples have one.

const MARKER = 'Confidential'
const endpoints = createManifests()
  .flatMap((manifest) => manifest.handlers ?? [])
  .map((handler) => handler.endpoint)
const nameOf = (endpoint) => `${endpoint.method} ${endpoint.path}`
const cases = (wanted) => endpoints.filter(wanted).map((endpoint) => [nameOf(endpoint), endpoint])

const SAMPLES = {
  name: () => newKeycode(),
  firstName: () => 'Ada',
  surname: () => 'Good',
  email: () => 'ada@example.org',
  reference: () => newKeycode(),
  numberPlate: () => 'AB51 ABC',
  keycode: (estate) => estate.keycode,
  driver: () => 'virtual',
  periods: () => [A_PERIOD],
  grants: ({ ids }) => [{ doorId: ids.doorId }],
  happening: () => 'exit-button',
  cut: () => false,
  theme: () => 1,
  expanded: () => true,
}

/** What an endpoint needs beyond its required fields. */
const EXTRAS = {
  'POST /area': ({ ids }) => ({ parentAreaId: ids.parentAreaId }),
  'POST /fob': () => ({ keycode: newKeycode() }),
  'POST /fob/{fobId}/activation': ({ ids }) => ({ areaId: ids.areaId }),
  'POST /person/{personId}/activation': ({ ids }) => ({ areaId: ids.areaId }),
  'DELETE /person/{personId}/activation/{activationId}': (estate) => ({
    activationId: estate.personActivationId,
  }),
  'POST /door/{doorId}/simulate-read': (estate) => ({ keycode: estate.keycode }),
}

function sampleFor(endpoint, estate) {
  const ids = { ...estate.ids, ...estate.sharedIds }
  const required = Object.entries(endpoint.input.shape).filter(
    ([, schema]) => !schema.safeParse(undefined).success,
  )
  const filled = required.map(([key]) => [key, ids[key] ?? SAMPLES[key](estate)])
  return { ...Object.fromEntries(filled), ...EXTRAS[nameOf(endpoint)]?.(estate) }
}

async function send(api, endpoint, { options, ...input }) {
  const form =
    endpoint.upload && (endpoint.path.endsWith('/picture') ? aPicture() : aRegister('register', options))
  const { status, body } = await api.send(endpoint, input, { form })
  return { status, body }
}

/** Each way to put one id into an input: its own fields, and those inside a grant or an import's options. */
function idSlotsOf(endpoint) {
  // Its importId is a new id that the caller chooses, and refers to nothing.
  if (nameOf(endpoint) === 'POST /person/import')
    return [{ key: 'areaId', fill: (input, baseAreaId) => ({ ...input, options: { baseAreaId } }) }]

  const own = Object.keys(endpoint.input.shape).filter((key) => key.endsWith('Id'))
  const slots = own.map((key) => ({
    key,
    // An activation takes an area or a group, and would refuse both without looking at either.
    fill: (input, id) => ({
      ...input,
      ...(key === 'groupId' && 'exclusively' in endpoint.input.shape && { areaId: null }),
      [key]: id,
    }),
  }))
  if (!('grants' in endpoint.input.shape)) return slots
  const inGrant = (key) => (input, id) => ({
    ...input,
    grants: [{ ...(key === 'timeProfileId' && input.grants[0]), [key]: id }],
  })
  return [...slots, ...['doorId', 'areaId', 'timeProfileId'].map((key) => ({ key, fill: inGrant(key) }))]
}

let owner, estate, otherClient, otherSite

beforeAll(async () => {
  owner = await newTenant()
  estate = await buildEstate(owner.api, MARKER)

  const stranger = await newTenant()
  otherClient = {
    api: stranger.api,
    own: await buildEstate(stranger.api, 'Ours'),
    hidden: { ...estate.ids, ...estate.sharedIds },
  }
  const own = await buildEstate(owner.api, 'Ours')
  otherSite = { api: (await owner.addUser({ siteIds: [own.ids.siteId] })).api, own, hidden: estate.ids }
})

it('has only these endpoints open to the public', () => {
  expect(cases((endpoint) => endpoint.access === 'public').map(([name]) => name)).toEqual([
    'POST /authentication/request-token',
    'POST /setup',
    'GET /system/status',
  ])
})

describe('nobody', () => {
  it.each(cases((endpoint) => endpoint.access !== 'public'))('cannot %s', async (_, endpoint) => {
    for (const token of [undefined, 'made-up']) {
      const anyIds = Object.fromEntries(Object.keys(endpoint.input.shape).map((key) => [key, '1']))
      expect((await send(new Api(owner.server.url, token), endpoint, anyIds)).status).toBe(401)
    }
  })
})

const guarded = cases((endpoint) => requiredPermissions(endpoint.access).length > 0)

describe('a user without the permission', () => {
  const lacking = new Map()
  it.each(guarded)('cannot %s', async (_, endpoint) => {
    for (const missing of requiredPermissions(endpoint.access)) {
      if (!lacking.has(missing))
        lacking.set(missing, await owner.addUser({ permissions: PERMISSIONS.filter((it) => it !== missing) }))
      expect((await send(lacking.get(missing).api, endpoint, sampleFor(endpoint, estate))).status).toBe(403)
    }
  })
})

describe.each([
  ['another client', () => otherClient],
  ['a user limited to another site', () => otherSite],
])('%s', (_, outsiderOf) => {
  it.each(guarded)('learns nothing from %s', async (_name, endpoint) => {
    const { api, own, hidden } = outsiderOf()
    const sample = sampleFor(endpoint, own)

    const searching = { ...sample, keycode: estate.keycode, query: MARKER }
    for (const input of endpoint.method === 'GET' ? [sample, searching] : []) {
      expect(JSON.stringify(await send(api, endpoint, input))).not.toContain(MARKER)
    }
    // Someone else's id must get exactly the answer that an id of nothing gets.
    for (const { key, fill } of idSlotsOf(endpoint)) {
      if (key in estate.sharedIds && !(key in hidden)) continue
      expect(hidden, `the estate needs a ${key}`).toHaveProperty(key)
      const reply = await send(api, endpoint, fill(sample, hidden[key]))
      expect(reply, key).toEqual(
        await send(api, endpoint, fill(sample, key === 'eventId' ? 2 ** 40 : randomUUID())),
      )
      expect(endpoint.method === 'GET' ? [200, 404, 422] : [403, 404, 422], key).toContain(reply.status)
    }
  })
})

// Without this, a sample that the server would refuse to anyone would pass every test above.
describe('the owner', () => {
  it.each(guarded)('can %s', async (_, endpoint) => {
    const isDestructive = endpoint.method === 'DELETE' || endpoint.path.endsWith('/deactivate')
    const target = isDestructive ? await buildEstate(owner.api, 'Spare') : estate
    const { status, body } = await send(owner.api, endpoint, sampleFor(endpoint, target))
    const isInUse = endpoint.method === 'DELETE' && status === 409
    expect(status < 300 || isInUse, JSON.stringify({ status, body })).toBe(true)
  })
})
