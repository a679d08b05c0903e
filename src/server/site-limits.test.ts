import { beforeAll, describe, expect, it } from 'vitest'
import { activationApi } from '#contracts/activations.ts'
import { areaApi } from '#contracts/areas.ts'
import { fobApi } from '#contracts/fobs.ts'
import { groupApi } from '#contracts/groups.ts'
import { personApi } from '#contracts/people.ts'
import { problemWith } from '#testing/api.ts'
import { addFob, addPerson, addSite } from '#testing/records.ts'
import { newTenant } from '#testing/tenant.ts'

describe('a user limited to one site', () => {
  let head, warden, mine, theirs

  beforeAll(async () => {
    const tenant = await newTenant()
    head = tenant.api
    mine = await addSite(head, 'Mine')
    theirs = await addSite(head, 'Theirs')
    warden = (await tenant.addUser({ siteIds: [mine.areaId] })).api
  })

  const activate = (fobId, target) => head.call(activationApi.activateFob, { fobId, ...target })

  it('owns what they create, and cannot give it away or add a site', async () => {
    const { personId, siteId } = await addPerson(warden)
    expect(siteId).toBe(mine.areaId)
    expect(await warden.refusal(personApi.update, { personId, siteId: null })).toEqual(
      problemWith('siteId', 'Site is required'),
    )
    expect((await warden.refusal(areaApi.create, { name: 'New', areaTypeId: mine.areaTypeId })).status).toBe(
      403,
    )
  })

  it("sees a visitor's fob while it is activated there, and may block it but nothing else", async () => {
    const { personId } = await addPerson(head, { siteId: theirs.areaId })
    const { fobId } = await addFob(head, { siteId: theirs.areaId, personId, pin: '1234' })
    expect((await warden.refusal(fobApi.get, { fobId })).status).toBe(404)

    await activate(fobId, { areaId: mine.areaId })
    expect((await warden.call(fobApi.get, { fobId })).can).toEqual({
      edit: false,
      delete: false,
      block: true,
      revealPin: false,
    })
    expect((await warden.call(personApi.get, { personId })).can.edit).toBe(false)
    expect(
      (await warden.refusal(fobApi.update, { fobId, status: 'lost', validTo: '2099-01-01' })).status,
    ).toBe(403)
    expect((await warden.refusal(fobApi.revealPin, { fobId })).status).toBe(403)
    expect((await warden.call(fobApi.update, { fobId, status: 'stolen' })).status).toBe('stolen')
    expect((await warden.refusal(fobApi.update, { fobId, status: 'live' })).status).toBe(403)
  })

  it('leaves hidden activations alone when activating exclusively', async () => {
    const { fobId } = await addFob(warden)
    await activate(fobId, { areaId: theirs.areaId })
    const added = await warden.call(activationApi.activateFob, {
      fobId,
      areaId: mine.areaId,
      exclusively: true,
      primary: true,
    })

    expect(added.primary).toBe(false)
    expect((await warden.call(activationApi.listForFob, { fobId })).totalCount).toBe(1)
    expect((await head.call(activationApi.listForFob, { fobId, active: true })).totalCount).toBe(2)
    expect((await warden.refusal(fobApi.remove, { fobId })).status).toBe(409)
  })

  it('is told that a keycode is taken, but not by what', async () => {
    const { keycode } = await addFob(head, { siteId: theirs.areaId })
    expect(await warden.call(fobApi.validateKeycode, { keycode })).toEqual({
      valid: false,
      message: 'Keycode is a duplicate',
    })
    expect(await warden.refusal(fobApi.create, { keycode })).toEqual(
      problemWith('keycode', 'Keycode is a duplicate'),
    )
  })

  it("cannot reach another site's doors through a group", async () => {
    const wide = await head.call(groupApi.create, { name: 'Everywhere' })
    const leaky = await head.call(groupApi.create, { name: 'Leaky', siteId: mine.areaId })
    await head.call(groupApi.setAccessDoors, { groupId: leaky.groupId, grants: [{ areaId: theirs.areaId }] })
    const { fobId } = await addFob(warden)

    for (const { groupId, name } of [wide, leaky]) {
      expect(await warden.refusal(activationApi.activateFob, { fobId, groupId })).toEqual(
        problemWith('groupId', `${name} reaches beyond your sites, so you cannot activate to it`),
      )
    }
  })

  it('nor by giving a fob to someone who has them', async () => {
    const { personId } = await addPerson(warden)
    await head.call(activationApi.activatePerson, { personId, areaId: theirs.areaId })
    expect(await warden.refusal(fobApi.create, { keycode: 'ABCD1234', personId })).toEqual(
      problemWith('personId', 'This person has access beyond your sites, so you cannot give them a fob'),
    )
  })
})
