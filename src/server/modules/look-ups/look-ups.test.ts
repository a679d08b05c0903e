import { expect, it } from 'vitest'
import { clientApi } from '#contracts/clients.ts'
import { fobApi } from '#contracts/fobs.ts'
import { doorApi } from '#contracts/hardware.ts'
import { doorTypeApi, fobColourApi, fobStylesApi, fobTypeApi, lockTypeApi } from '#contracts/look-ups.ts'
import { engineerApi } from '#contracts/relationships.ts'
import { addDoorIn } from '#testing/access-records.ts'
import { problemWith } from '#testing/api.ts'
import { exported } from '#testing/exports.ts'
import { addFob, addSite } from '#testing/records.ts'
import { newInstaller, newTenant } from '#testing/tenant.ts'

const named = async (api, { list }, query) => (await api.call(list, { query })).datums[0]

it('describes, filters and exports fobs by type, colour and style, and keeps what is in use', async () => {
  const { api } = await newTenant()
  const { fobTypeId } = await named(api, fobTypeApi, 'Wristband')
  const { fobColourId } = await api.call(fobColourApi.create, { name: 'Teal', swatch: '#0CA678' })
  const { fobId, name } = await addFob(api, { fobTypeId, fobColourId, style: 'Slim' })
  await addFob(api)

  for (const filter of [{ fobTypeId }, { fobColourId }, { style: 'slim' }])
    expect((await api.call(fobApi.list, filter)).datums.map((it) => it.fobId)).toEqual([fobId])
  expect(await api.call(fobStylesApi)).toEqual(['Slim'])
  expect(await api.call(fobColourApi.update, { fobColourId, name: 'Jade' })).toMatchObject({
    swatch: '#0ca678',
  })
  expect(await exported(api, fobApi.list, { fobTypeId })).toMatchObject([
    { Status: 'Live', 'Fob type': 'Wristband', 'Fob colour': 'Jade', 'Fob style': 'Slim' },
  ])
  expect(await api.refusal(fobColourApi.remove, { fobColourId })).toEqual({
    status: 409,
    error: `Jade cannot be deleted, as it is used by 1 fob (${name})`,
  })
  await api.call(fobApi.update, { fobId, fobColourId: null })
  await api.call(fobColourApi.remove, { fobColourId })
})

it('does the same for doors, by door type and lock type', async () => {
  const { api } = await newTenant()
  const site = await addSite(api)
  const { doorTypeId } = await named(api, doorTypeApi, 'Fire exit')
  const { lockTypeId } = await named(api, lockTypeApi, 'Magnetic')
  await addDoorIn(api, site, 'Stairs', { doorTypeId, lockTypeId })
  await addDoorIn(api, site, 'Lobby')
  for (const filter of [{ doorTypeId }, { lockTypeId }]) {
    expect(await exported(api, doorApi.list, filter)).toMatchObject([
      { Name: 'Stairs', 'Door type': 'Fire exit', 'Lock type': 'Magnetic lock' },
    ])
  }
})

it('refuses a name that is taken, a bad swatch and a stale edit', async () => {
  const { api } = await newTenant()
  expect(await api.refusal(fobTypeApi.create, { name: 'card' })).toEqual(
    problemWith('name', 'Name is already used by another type'),
  )
  const { fobColourId, version } = await named(api, fobColourApi, 'Red')
  expect(await api.refusal(fobColourApi.update, { fobColourId, swatch: 'red' })).toEqual(
    problemWith('swatch', 'Swatch must be a colour such as #0076a0'),
  )
  await api.call(fobColourApi.update, { fobColourId, swatch: '#aa0000', version })
  expect((await api.refusal(fobColourApi.update, { fobColourId, name: 'Maroon', version })).status).toBe(409)
})

it('is read by whoever sees fobs or doors, and changed by nobody who is limited to some sites', async () => {
  const { api, addUser } = await newTenant()
  const statusFor = async (permissions) =>
    (await (await addUser({ permissions })).api.send(fobTypeApi.list)).status
  expect([
    await statusFor(['FOB_READ']),
    await statusFor(['DOOR_READ']),
    await statusFor(['AREA_READ']),
  ]).toEqual([200, 200, 403])

  const warden = (await addUser({ siteIds: [(await addSite(api)).areaId] })).api
  const { fobTypeId, can } = await named(warden, fobTypeApi, 'Sticker')
  expect(can).toEqual({ edit: false, delete: false })
  expect((await warden.refusal(fobTypeApi.create, { name: 'Ring' })).status).toBe(403)
  expect((await warden.refusal(fobTypeApi.remove, { fobTypeId })).status).toBe(403)
})

it("offers an installer's look-ups to copy only while it shares its resources", async () => {
  const owner = await newTenant()
  const installer = await newInstaller()
  await installer.api.call(fobColourApi.create, { name: 'Teal', swatch: '#0ca678' })
  await installer.api.call(clientApi.update, { clientId: installer.clientId, sharedResources: true })
  expect(await owner.api.call(fobColourApi.shared)).toEqual([])

  const siteIds = [(await addSite(owner.api)).areaId]
  await owner.api.call(engineerApi.grant, { installerId: installer.clientId, siteIds })
  expect(await owner.api.call(fobColourApi.shared)).toContainEqual(
    expect.objectContaining({ name: 'Teal', swatch: '#0ca678' }),
  )
  await installer.api.call(clientApi.update, { clientId: installer.clientId, sharedResources: false })
  expect(await owner.api.call(fobColourApi.shared)).toEqual([])
})
