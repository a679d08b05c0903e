import { describe, expect, it } from 'vitest'
import { accessApi } from '#contracts/access.ts'
import { activationApi } from '#contracts/activations.ts'
import { fobApi } from '#contracts/fobs.ts'
import { addDoorIn, addGroup, addTimeProfile } from '#testing/access-records.ts'
import { clock } from '#testing/clock.ts'
import { addArea, addFob, addPerson, addSite } from '#testing/records.ts'
import { newTenant } from '#testing/tenant.ts'

const MONDAY_NOON = '2027-01-11T12:00:00Z'

/** Ada's fob, F1, and a lobby to try it at. It is not activated. */
async function estate({ timeZone, door, fob, holder } = {}) {
  const tenant = await newTenant()
  const { api } = tenant
  const site = await addSite(api, 'Mill', timeZone)
  const block = await addArea(api, site, 'Block', 'Alder')
  const flat = await addArea(api, block, 'Flat', 'Flat 1')
  const { doorId } = await addDoorIn(api, block, 'Lobby', door)
  const { personId } = await addPerson(api, holder)
  const { fobId } = await addFob(api, { reference: 'F1', personId, ...fob })

  async function explain(question = {}, asker = api) {
    const answer = await asker.call(accessApi.explain, { fobId, doorId, at: MONDAY_NOON, ...question })
    const textOf = (steps) => steps.map((step) => step.text).join('\n')
    return {
      ...answer,
      text: textOf(answer.steps),
      failures: textOf(answer.steps.filter((step) => step.outcome === 'failed')),
    }
  }
  const activate = ({ areaId, groupId }) => api.call(activationApi.activateFob, { fobId, areaId, groupId })
  return { ...tenant, site, block, flat, doorId, personId, fobId, explain, activate }
}

describe('explaining access', () => {
  it('names the area whose way home the door is on', async () => {
    const { flat, activate, explain } = await estate()
    await activate(flat)
    expect(await explain()).toMatchObject({
      granted: true,
      reason: 'granted',
      summary:
        'F1 opens Lobby, because the fob is activated to Mill / Alder / Flat 1, which opens this door on the way home at all hours.',
      failures: '',
    })
  })

  it("names the holder's group and its hours, on the site's own clock", async () => {
    const { api, site, personId, explain } = await estate({ timeZone: 'Asia/Tokyo' })
    const { timeProfileId } = await addTimeProfile(api)
    const { groupId } = await addGroup(api, { name: 'Wardens' }, [{ areaId: site.areaId, timeProfileId }])
    await api.call(activationApi.activatePerson, { personId, groupId })

    const inHours = await explain({ at: '2027-01-15T20:59:00Z' })
    expect(inHours.summary).toBe(
      'F1 opens Lobby, because its holder, Ada Good, is in the group Wardens, which grants every door in Mill during Nights (Mon to Fri, 22:00 to 06:00 next day).',
    )
    expect(inHours.text).toContain("Saturday 16/01/2027 05:59, on the site's clock (Asia/Tokyo)")
    expect(await explain({ at: '2027-01-15T21:00:00Z' })).toMatchObject({
      reason: 'outside-time-profile',
      summary: expect.stringContaining('only during Nights'),
    })
  })

  it("blames the fob's own profile when that is what narrows a grant", async () => {
    const { api, fobId, flat, activate, explain } = await estate()
    await activate(flat)
    await api.call(fobApi.update, { fobId, timeProfileId: (await addTimeProfile(api)).timeProfileId })
    expect((await explain()).summary).toContain('because the fob itself works only during Nights')
  })

  it("says whose dates are in the way, and judges by the server's clock when given no time", async () => {
    const { flat, activate, explain } = await estate({
      fob: { validFrom: '2027-02-01' },
      holder: { validTo: '2027-06-30' },
    })
    await activate(flat)
    expect((await explain()).summary).toContain('because the fob is not valid until 01/02/2027')
    expect((await explain({ at: '2027-06-30T22:59:00Z' })).granted).toBe(true)

    clock.set('2027-06-30T23:00:00Z')
    expect(await explain({ at: undefined })).toMatchObject({
      reason: 'expired',
      summary: 'F1 does not open Lobby, because its holder, Ada Good, was valid only until 30/06/2027.',
    })
  })

  it('gives the first obstacle as the reason, and lists those behind it', async () => {
    const { explain } = await estate({ fob: { status: 'stolen', validTo: '2026-01-01' } })
    const { reason, summary, failures } = await explain()
    expect([reason, summary]).toEqual(['stolen', 'F1 does not open Lobby, because the fob is marked stolen.'])
    expect(failures).toMatch(/stolen.*\n.*valid only until.*\n.*not activated to any area or group/)
  })

  it('says that a door on the way home is groups-only, and which group would open it', async () => {
    const { api, doorId, flat, activate, explain } = await estate({ door: { groupsOnly: true } })
    await activate(flat)
    await addGroup(api, { name: 'Caretakers' }, [{ doorId }])
    expect(await explain()).toMatchObject({
      reason: 'no-access',
      summary: expect.stringContaining('the door is groups-only'),
      failures: expect.stringContaining('such as Caretakers'),
    })
  })

  it('says how a sibling area, an area above and a sub-group each fall short', async () => {
    const { api, site, doorId, activate, explain } = await estate()
    await activate(await addArea(api, site, 'Block', 'Birch'))
    await activate(site)
    const parent = await addGroup(api, { name: 'Staff' }, [{ doorId }])
    await activate(await addGroup(api, { name: 'Temps', parentGroupId: parent.groupId }))

    const { reason, text } = await explain()
    expect(reason).toBe('no-access')
    expect(text).toContain('Mill / Birch. That opens only the way home, and Mill / Alder is not on the way.')
    expect(text).toContain('never those of the areas under it')
    expect(text).toContain('Staff does, but a group gets nothing from the one above it')
  })

  it('takes the right PIN as entered, if the fob has one', async () => {
    const { api, fobId, flat, activate, explain } = await estate({ door: { requiresPin: true } })
    await activate(flat)
    expect(await explain()).toMatchObject({
      reason: 'wrong-pin',
      summary: expect.stringContaining('the fob has none'),
    })

    await api.call(fobApi.update, { fobId, pin: '4812' })
    const { granted, text } = await explain()
    expect(granted).toBe(true)
    expect(text).toContain('the right one is entered')
    expect(text).not.toContain('4812')
  })

  it('lets an expired fob leave, and says what was waived', async () => {
    const { flat, activate, explain } = await estate({
      door: { readsOut: true },
      fob: { validTo: '2026-01-01' },
    })
    await activate(flat)
    expect(await explain({ direction: 'out' })).toMatchObject({
      granted: true,
      summary: 'F1 can leave by Lobby, although the fob was valid only until 01/01/2026.',
      failures: '',
    })
  })

  it('gives a site-limited user the true answer, and no hidden name', async () => {
    const { api, addUser, site, doorId, fobId, activate, explain } = await estate({
      holder: { validTo: '2027-06-30' },
    })
    const far = await addSite(api, 'Secret Quay')
    const group = await addGroup(api, { name: 'Secret staff', siteId: far.areaId }, [{ doorId }])
    await activate(far)
    const limited = (await addUser({ siteIds: [site.areaId] })).api
    expect((await limited.refusal(accessApi.explain, { fobId, doorId })).status).toBe(404)

    await api.call(fobApi.update, { fobId, siteId: site.areaId })
    const before = await explain({}, limited)
    await activate(group)
    const after = await explain({}, limited)
    const expired = await explain({ at: '2027-07-01T12:00:00Z' }, limited)

    expect([before.reason, after.reason, expired.reason]).toEqual(['no-access', 'granted', 'expired'])
    expect(after.summary).toContain('a group that belongs to another site')
    expect(JSON.stringify([before, after, expired])).not.toMatch(/Secret|Ada/)
  })

  it.each(['30/06/2027', '0000-01-01T00:00:00Z'])('names the field when the time is %s', async (at) => {
    const { api, fobId, doorId } = await estate()
    expect(await api.refusal(accessApi.explain, { fobId, doorId, at })).toMatchObject({
      status: 422,
      errors: [{ property: 'at' }],
    })
  })
})
