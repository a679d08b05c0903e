import { randomUUID } from 'node:crypto'
import { beforeAll, describe, expect, it } from 'vitest'
import { previewOf } from '#contracts/access-preview.ts'
import { apiKeyApi, MOST_REQUESTS_A_MINUTE } from '#contracts/api-keys.ts'
import { pathParameters, requiredPermissions } from '#contracts/core/request.ts'
import { PERMISSIONS, STAFF_PERMISSIONS } from '#contracts/permissions.ts'
import { Api } from '#testing/api.ts'
import { aPicture, aRegister } from '#testing/estate.ts'
import { newKeycode } from '#testing/records.ts'
import { SWEEP_PARTS } from '#testing/sweep/parts.ts'
import { newStaff, newTenant } from '#testing/tenant.ts'
import { createManifests } from './manifests.ts'

// Generated from the manifests, so a new endpoint is swept without being asked. If it needs an id or
// a field that is not known, its test fails until one of the parts in testing/sweep supplies it.

const MARKER = 'Confidential'
const endpoints = createManifests()
  .flatMap((manifest) => manifest.handlers ?? [])
  .map((handler) => handler.endpoint)
const nameOf = (endpoint) => `${endpoint.method} ${endpoint.path}`
const cases = (wanted) => endpoints.filter(wanted).map((endpoint) => [nameOf(endpoint), endpoint])

const merged = (objects, key) => Object.assign({}, ...objects.map((object) => object[key]))
const listed = (key) => SWEEP_PARTS.flatMap((part) => part[key] ?? [])
const SAMPLES = merged(SWEEP_PARTS, 'samples')
const EXTRAS = merged(SWEEP_PARTS, 'extras')
const UPLOADS = merged(SWEEP_PARTS, 'uploads')

/** A preview takes what its write does. */
function writeOf(endpoint) {
  const write = endpoints.find(
    (it) => it !== endpoint && it.input === endpoint.input && previewOf(it).path === endpoint.path,
  )
  return nameOf(write ?? endpoint)
}

/** Which part makes each kind of id. */
const makers = new Map()

/** Builds these parts' records, over those of an earlier estate. */
async function buildEstate(tenant, marker, parts = SWEEP_PARTS, earlier = {}) {
  const pieces = [earlier]
  for (const part of parts) {
    const piece = (await part.build?.(tenant, (what) => `${marker} ${what} ${newKeycode()}`)) ?? {}
    for (const key of Object.keys({ ...piece.ids, ...piece.sharedIds })) makers.set(key, part)
    pieces.push(piece)
  }
  return {
    ids: merged(pieces, 'ids'),
    sharedIds: merged(pieces, 'sharedIds'),
    values: merged(pieces, 'values'),
  }
}

function sampleFor(endpoint, estate) {
  const ids = { ...estate.ids, ...estate.sharedIds }
  const extras = EXTRAS[writeOf(endpoint)]?.(estate) ?? {}
  const required = Object.entries(endpoint.input.shape).filter(
    ([key, schema]) => !schema.safeParse(undefined).success && !(key in extras),
  )
  const filled = required.map(([key]) => {
    if (!(key in ids || key in SAMPLES)) throw new Error(`No part of the sweep has a sample of ${key}`)
    return [key, ids[key] ?? SAMPLES[key](estate)]
  })
  return { ...Object.fromEntries(filled), ...extras }
}

async function send(api, endpoint, { options, ...input }) {
  const usual = () => (/\/(picture|logo)$/.test(endpoint.path) ? aPicture() : aRegister('register', options))
  const form = endpoint.upload && (UPLOADS[nameOf(endpoint)] ?? usual)(options)
  const { status, body } = await api.send(endpoint, input, { form })
  // A file is read as text, so that what it holds is searched too.
  return { status, body: body?.contentType ? body.body.toString() : body }
}

/** Each way to put one id into an input: its own fields, and those inside a grant or an import's options. */
function idSlotsOf(endpoint) {
  if (nameOf(endpoint) === 'POST /person/import')
    return [{ key: 'areaId', fill: (input, baseAreaId) => ({ ...input, options: { baseAreaId } }) }]
  if (nameOf(endpoint).startsWith('POST /commdevice/apex-import'))
    return [{ key: 'commDeviceId', fill: (input, commDeviceId) => ({ ...input, options: { commDeviceId } }) }]

  // An external id and an upload's importId are the caller's to choose, and refer to nothing.
  const own = Object.keys(endpoint.input.shape).filter(
    (key) => key.endsWith('Id') && !/externalId$/i.test(key) && !(endpoint.upload && key === 'importId'),
  )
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
  return [
    ...slots,
    ...['doorId', 'doorGroupId', 'areaId', 'timeProfileId'].map((key) => ({ key, fill: inGrant(key) })),
  ]
}

const isForStaff = (endpoint) =>
  listed('forStaff').includes(nameOf(endpoint)) ||
  requiredPermissions(endpoint.access).some((permission) => STAFF_PERMISSIONS.includes(permission))

let owner, staff, estate, otherClient, otherSite

beforeAll(async () => {
  staff = await newStaff()
  owner = await newTenant()
  estate = await buildEstate(owner, MARKER)

  const stranger = await newTenant()
  otherClient = {
    api: stranger.api,
    own: await buildEstate(stranger, 'Ours'),
    hidden: { ...estate.ids, ...estate.sharedIds },
  }
  const own = await buildEstate(owner, 'Ours')
  otherSite = { api: (await owner.addUser({ siteIds: [own.ids.siteId] })).api, own, hidden: estate.ids }
}, 300_000)

it('has only the listed endpoints open to the public', () => {
  const open = cases((endpoint) => endpoint.access === 'public').map(([name]) => name)
  expect(new Set(open)).toEqual(new Set(listed('open')))
})

describe('nobody', () => {
  it.each(cases((endpoint) => endpoint.access !== 'public'))('cannot %s', async (_, endpoint) => {
    for (const token of [undefined, 'made-up']) {
      const anyIds = Object.fromEntries(Object.keys(endpoint.input.shape).map((key) => [key, '1']))
      expect((await send(new Api(owner.server.url, token), endpoint, anyIds)).status).toBe(401)
    }
  })
})

// What one phone may learn of another's records is in its module's tests.
describe('a user’s session', () => {
  it.each(cases((endpoint) => endpoint.access === 'device'))('cannot %s', async (_, endpoint) => {
    const anyIds = Object.fromEntries(Object.keys(endpoint.input.shape).map((key) => [key, '1']))
    expect((await send(owner.api, endpoint, anyIds)).status).toBe(401)
  })
})

describe('an API key with no permissions', () => {
  let api
  beforeAll(async () => {
    const key = { name: 'Powerless', permissions: [], requestsPerMinute: MOST_REQUESTS_A_MINUTE }
    api = new Api(owner.server.url, (await owner.api.call(apiKeyApi.create, key)).secret)
  })

  it.each(cases((it) => it.access !== 'public' && !it.alsoForKeys))('cannot %s', async (_, endpoint) => {
    const anyIds = Object.fromEntries(Object.keys(endpoint.input.shape).map((key) => [key, '1']))
    expect((await send(api, endpoint, anyIds)).status).toBe(endpoint.access === 'device' ? 401 : 403)
  })

  it.each(cases((it) => it.alsoForKeys))('learns nothing from %s', async (_, endpoint) => {
    expect(JSON.stringify(await send(api, endpoint, sampleFor(endpoint, estate)))).not.toMatch(MARKER)
  })
})

const isGuarded = (endpoint) => requiredPermissions(endpoint.access).length > 0

describe('a user without the permission', () => {
  const lacking = new Map()
  it.each(cases(isGuarded))('cannot %s', async (_, endpoint) => {
    for (const missing of requiredPermissions(endpoint.access)) {
      const { addUser } = STAFF_PERMISSIONS.includes(missing) ? staff : owner
      if (!lacking.has(missing))
        lacking.set(missing, await addUser({ permissions: PERMISSIONS.filter((it) => it !== missing) }))
      expect((await send(lacking.get(missing).api, endpoint, sampleFor(endpoint, estate))).status).toBe(403)
    }
  })
})

const couldLeak = (endpoint) =>
  !['public', 'device'].includes(endpoint.access) &&
  (endpoint.method === 'GET' || idSlotsOf(endpoint).length > 0)

describe.each([
  ['another client', () => otherClient],
  ['a user limited to another site', () => otherSite],
])('%s', (_, outsiderOf) => {
  it.each(cases(couldLeak))('learns nothing from %s', async (_name, endpoint) => {
    const { api, own, hidden } = outsiderOf()
    const sample = sampleFor(endpoint, own)

    const searching = { ...sample, keycode: estate.values.keycode, query: MARKER }
    for (const input of endpoint.method === 'GET' ? [sample, searching] : []) {
      expect(JSON.stringify(await send(api, endpoint, input))).not.toContain(MARKER)
    }
    // Someone else's id must get exactly the answer that an id of nothing gets.
    for (const { key, fill } of idSlotsOf(endpoint)) {
      if (listed('publicIds').includes(key)) continue
      if (key in estate.sharedIds && !(key in hidden)) continue
      expect(hidden, `the estate needs a ${key}`).toHaveProperty(key)
      const reply = await send(api, endpoint, fill(sample, hidden[key]))
      expect(reply, key).toEqual(
        await send(api, endpoint, fill(sample, key === 'eventId' ? 2 ** 40 : randomUUID())),
      )
      expect([403, 404, 422, ...(endpoint.method === 'GET' ? [200] : [])], key).toContain(reply.status)
    }
  })
})

// Without this, a sample that the server would refuse to anyone would pass every test above.
describe('the owner, or else staff,', () => {
  const isOwners = (endpoint) => isGuarded(endpoint) && !listed('forGuests').includes(nameOf(endpoint))
  it.each(cases(isOwners))('can %s', async (name, endpoint) => {
    const isDestructive = endpoint.method === 'DELETE' || listed('destructive').includes(name)
    const parts = isDestructive ? new Set(pathParameters(endpoint.path).map((key) => makers.get(key))) : []
    const target = await buildEstate(owner, 'Spare', parts, estate)
    const { api } = isForStaff(endpoint) ? staff : owner
    const { status, body } = await send(api, endpoint, sampleFor(endpoint, target))
    const isInUse = writeOf(endpoint).startsWith('DELETE') && status === 409
    const isOffline = listed('needsAgent').includes(name) && status === 409 && body.error.includes('offline')
    expect(status < 300 || isInUse || isOffline, JSON.stringify({ status, body })).toBe(true)
  })
})
