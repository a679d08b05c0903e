import { createCanvas } from '@napi-rs/canvas'
import { describe, expect, it } from 'vitest'
import { activationApi } from '#contracts/activations.ts'
import { areaApi, areaTypeApi } from '#contracts/areas.ts'
import { formWith, problemWith } from '#testing/api.ts'
import { addArea, addFob, addSite, areaTypeId } from '#testing/records.ts'
import { newTenant } from '#testing/tenant.ts'

const namesIn = (page) => page.datums.map((area) => area.fullName)

describe('areas', () => {
  it('gives every new client the six usual types', async () => {
    const { api } = await newTenant()
    const types = await api.call(areaTypeApi.list)
    expect(types.datums.map((type) => type.name)).toEqual([
      'Site',
      'Block',
      'Floor',
      'Flat',
      'Room',
      'Parking bay',
    ])
  })

  it("builds a tree in which every area takes its site's time zone", async () => {
    const { api } = await newTenant()
    const site = await addSite(api, 'Quay', 'Europe/Paris')
    const flat = await addArea(api, await addArea(api, site, 'Block', 'Alder'), 'Flat', 'Flat 1')

    expect(flat).toMatchObject({
      fullName: 'Quay / Alder / Flat 1',
      siteId: site.areaId,
      timeZone: 'Europe/Paris',
    })
    expect(flat.ancestors.map((above) => above.name)).toEqual(['Quay', 'Alder'])
    expect((await addSite(api)).timeZone).toBe('Europe/London')
    expect(await api.refusal(areaApi.update, { areaId: flat.areaId, timeZone: 'Asia/Tokyo' })).toEqual(
      problemWith('timeZone', 'Time zone is set on the site, Quay'),
    )
  })

  it('renames everything under an area, and sorts as people count', async () => {
    const { api } = await newTenant()
    const site = await addSite(api, 'Mill')
    for (const name of ['Flat 10', 'Flat 2']) await addArea(api, site, 'Flat', name)
    await api.call(areaApi.update, { areaId: site.areaId, name: 'Old 100% Mill' })

    expect(namesIn(await api.call(areaApi.list))).toEqual([
      'Old 100% Mill',
      'Old 100% Mill / Flat 2',
      'Old 100% Mill / Flat 10',
    ])
    expect(namesIn(await api.call(areaApi.list, { query: 'flat 2' }))).toEqual(['Old 100% Mill / Flat 2'])
    expect((await api.call(areaApi.list, { query: 'F%t' })).totalCount).toBe(0)
    expect(await api.call(areaApi.list, { per_page: 2, page: 2, sort: '-fullName' })).toMatchObject({
      datums: [{ name: 'Old 100% Mill' }],
      totalCount: 3,
    })
    expect(await api.call(areaApi.list, { per_page: 2, page: 9 })).toEqual({ datums: [], totalCount: 3 })
  })

  it('refuses a type in the wrong place, a repeated name and a thirteenth level', async () => {
    const { api } = await newTenant()
    const site = await addSite(api)
    const flat = await addArea(api, site, 'Flat', 'Flat 1')
    const create = async (type, name, parent) =>
      api.refusal(areaApi.create, {
        name,
        areaTypeId: await areaTypeId(api, type),
        parentAreaId: parent?.areaId,
      })

    expect(await create('Flat', 'Adrift')).toEqual(
      problemWith('areaTypeId', 'An area of type Flat cannot be a site. Choose a parent area for it'),
    )
    expect(await create('Block', 'Inside out', flat)).toEqual(
      problemWith('areaTypeId', 'An area of type Block cannot stand under one of type Flat'),
    )
    expect(await create('Flat', 'FLAT 1', site)).toEqual(
      problemWith('name', 'Name is already used by another area in the same place'),
    )
    let deepest = site
    for (let level = 2; level <= 12; level++) deepest = await addArea(api, deepest, 'Block', 'Wing')
    expect(await create('Flat', 'Too deep', deepest)).toEqual(
      problemWith('parentAreaId', 'Areas can be at most 12 levels deep'),
    )
  })

  it('will not change type so as to strand a sub-area', async () => {
    const { api } = await newTenant()
    const block = await addArea(api, await addSite(api), 'Block', 'Alder')
    await addArea(api, block, 'Flat', 'Flat 1')
    expect(
      await api.refusal(areaApi.update, { areaId: block.areaId, areaTypeId: await areaTypeId(api, 'Room') }),
    ).toEqual(
      problemWith('areaTypeId', 'Alder has sub-areas such as Flat 1, which an area of type Room cannot have'),
    )
  })

  it('checks a name among its siblings, leaving out the area being edited', async () => {
    const { api } = await newTenant()
    const site = await addSite(api)
    const { areaId } = await addArea(api, site, 'Flat', 'Flat 1')
    const isFree = async (input) => (await api.call(areaApi.validateName, { name: 'flat 1', ...input })).valid

    expect(await isFree({ parentAreaId: site.areaId })).toBe(false)
    expect(await isFree({ parentAreaId: site.areaId, areaId })).toBe(true)
    expect(await isFree({})).toBe(true)
  })

  it('refuses to delete an area in use, and says what uses it', async () => {
    const { api } = await newTenant()
    const site = await addSite(api)
    const flat = await addArea(api, site, 'Flat', 'Flat 1')
    await addArea(api, site, 'Flat', 'Flat 2')
    const { fobId } = await addFob(api, { reference: 'Blue' })
    await api.call(activationApi.activateFob, { fobId, areaId: site.areaId })

    expect(await api.refusal(areaApi.remove, { areaId: site.areaId })).toEqual({
      status: 409,
      error:
        'Mill Estate cannot be deleted, as it is used by 1 activation (Blue) and 2 areas (Mill Estate / Flat 1; Mill Estate / Flat 2)',
    })
    await api.call(areaApi.remove, { areaId: flat.areaId })
    expect(await api.refusal(areaApi.get, { areaId: flat.areaId })).toEqual({
      status: 404,
      error: 'Area not found',
    })
  })
})

describe("an area's picture", () => {
  const png = (width, height) => createCanvas(width, height).encode('png')

  it('is redrawn, and its bytes go when it is removed', async () => {
    const { api, server } = await newTenant()
    const { areaId } = await addSite(api)
    await api.call(areaApi.setPicture, { areaId }, formWith('front.txt', await png(3200, 100)))

    const picture = await api.call(areaApi.picture, { areaId })
    expect(picture.contentType).toBe('image/webp')
    expect(Buffer.from(picture.body).subarray(8, 12).toString()).toBe('WEBP')

    const { pictureId } = await api.call(areaApi.get, { areaId })
    await api.call(areaApi.removePicture, { areaId })
    await expect(server.platform.files.get(pictureId)).resolves.toBeDefined()
    await server.jobs.runQueued()
    await expect(server.platform.files.get(pictureId)).rejects.toThrow('ENOENT')
  })

  it('must be a whole picture of a size within the limits', async () => {
    const { api } = await newTenant()
    const { areaId } = await addSite(api)
    const upload = (bytes) => api.refusal(areaApi.setPicture, { areaId }, formWith('photo.png', bytes))
    const claimsToBeHuge = Buffer.from(await png(1, 1))
    claimsToBeHuge.writeUInt32BE(9000, 16)
    claimsToBeHuge.writeUInt32BE(9000, 20)

    expect(await upload('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')).toEqual(
      problemWith('file', 'The file is not a JPEG, PNG, WebP or BMP picture'),
    )
    expect(await upload(claimsToBeHuge)).toEqual(
      problemWith('file', 'The picture is larger than the limit of 50 megapixels'),
    )
    expect(await upload((await png(50, 50)).subarray(0, 34))).toEqual(
      problemWith('file', 'The picture is damaged and cannot be read'),
    )
    const jpeg = await createCanvas(800, 600).encode('jpeg')
    expect(await upload(jpeg.subarray(0, jpeg.length / 2))).toEqual(
      problemWith('file', 'The picture is damaged and cannot be read'),
    )
    expect(await upload(Buffer.alloc(10 * 1024 * 1024 + 1))).toEqual({
      status: 413,
      error: 'The file is larger than the limit of 10 MB',
    })
  })
})
