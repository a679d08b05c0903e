import { describe, expect, it } from 'vitest'
import { activationApi } from '#contracts/activations.ts'
import { auditApi } from '#contracts/audit.ts'
import { fobApi } from '#contracts/fobs.ts'
import { groupApi } from '#contracts/groups.ts'
import { personApi } from '#contracts/people.ts'
import { engineerApi } from '#contracts/relationships.ts'
import { timeProfileApi } from '#contracts/time-profiles.ts'
import { clock } from '#testing/clock.ts'
import { addEntrance } from '#testing/doors.ts'
import { A_PERIOD } from '#testing/estate.ts'
import { addFob, addPerson, addSite } from '#testing/records.ts'
import { appointInstaller, switchTo } from '#testing/relationships.ts'
import { newTenant } from '#testing/tenant.ts'

const entriesOf = async (api, query) => (await api.call(auditApi.list, query)).datums
const kindsIn = async (api) => new Set((await entriesOf(api, { per_page: 500 })).map((it) => it.entity))

describe("a record's history", () => {
  it('says who changed what, newest first, with names and never a PIN', async () => {
    const { api, addUser } = await newTenant()
    const clerk = await addUser({ displayName: 'Imran', roleName: 'Office staff' })
    const [ada, bo] = [await addPerson(api), await addPerson(api, { firstName: 'Bo' })]
    const { fobId } = await addFob(api, { keycode: '00E5DFF1', personId: ada.personId })
    await clerk.api.call(fobApi.update, {
      fobId,
      personId: bo.personId,
      validTo: '2027-06-30',
      pin: '908172',
      extraTime: true,
    })
    await api.call(personApi.remove, { personId: ada.personId })

    const entries = await entriesOf(api, { recordId: fobId })
    expect(entries.map((it) => [it.actorName, it.action, it.label])).toEqual([
      ['Imran', 'update', '00E5DFF1'],
      ['Test User', 'create', '00E5DFF1'],
    ])
    expect(entries[0].changes).toEqual([
      { field: 'Extra time', before: 'No', after: 'Yes' },
      { field: 'Person', before: 'Ada Good', after: 'Bo Good' },
      { field: 'PIN', before: null, after: '(hidden)' },
      { field: 'Valid to', before: null, after: '30/06/2027' },
    ])
  })

  it("puts a group's doors and a profile's hours in words", async () => {
    const { api } = await newTenant()
    const { door } = await addEntrance(api)
    const { timeProfileId } = await api.call(timeProfileApi.create, { name: 'Mondays', periods: [A_PERIOD] })
    const { groupId } = await api.call(groupApi.create, { name: 'Cleaners' })
    await api.call(groupApi.setAccessDoors, { groupId, grants: [{ doorId: door.doorId, timeProfileId }] })

    expect((await entriesOf(api, { recordId: groupId }))[0].changes).toEqual([
      { field: 'Doors', before: null, after: 'Front door (Mondays)' },
    ])
    expect((await entriesOf(api, { recordId: timeProfileId }))[0].changes).toContainEqual({
      field: 'Periods',
      before: null,
      after: expect.stringMatching(/^Mon.*09:00.*17:00$/),
    })
  })
})

describe('the audit log', () => {
  it('is searched by who, record and value, and filtered by whole UK days', async () => {
    const { api, addUser } = await newTenant()
    const clerk = await addUser({ displayName: 'Siân Evans' })
    clock.set('2027-06-30T22:59:00Z')
    const { personId } = await addPerson(clerk.api, { surname: 'Brontë' })
    clock.set('2027-06-30T23:00:00Z')
    await api.call(personApi.update, { personId, company: '100% Cleaning' })
    const actionsFor = async (query) =>
      (await entriesOf(api, { entity: 'person', ...query })).map((it) => it.action)

    expect(await actionsFor({ query: 'sian bronte' })).toEqual(['create'])
    expect(await actionsFor({ query: '100%' })).toEqual(['update'])
    expect(await actionsFor({ query: 'surname' })).toEqual([])
    expect(await actionsFor({ to: '2027-06-30' })).toEqual(['create'])
    expect(await actionsFor({ from: '2027-07-01' })).toEqual(['update'])
    expect(await actionsFor({ sort: 'at' })).toEqual(['create', 'update'])
  })

  it('shows only the kinds of record that its reader may read, and names no others', async () => {
    const { api, addUser } = await newTenant()
    const { fobId } = await addFob(api, { personId: (await addPerson(api)).personId })
    const reader = await addUser({ permissions: ['AUDIT_READ', 'FOB_READ'] })

    expect(await kindsIn(api)).toContain('user')
    expect(await kindsIn(reader.api)).toEqual(new Set(['fob']))
    expect(JSON.stringify(await entriesOf(reader.api, { recordId: fobId }))).not.toContain('Ada')
  })

  it("tells a site-limited user nothing of another site, even through their own site's records", async () => {
    const { api, addUser } = await newTenant()
    const mine = await addSite(api, 'Mine')
    const { site: theirs, door } = await addEntrance(api, { name: 'Mill door' })
    const { fobId } = await addFob(api, { siteId: mine.areaId, areaId: mine.areaId })
    await api.call(activationApi.activateFob, { fobId, areaId: theirs.areaId, notes: 'Mill key holder' })
    await api.call(activationApi.deactivateFob, { fobId })
    const { groupId } = await api.call(groupApi.create, { name: 'Ours', siteId: mine.areaId })
    await api.call(groupApi.setAccessDoors, { groupId, grants: [{ doorId: door.doorId }] })
    const warden = (await addUser({ siteIds: [mine.areaId] })).api

    expect((await entriesOf(api, { query: 'Mill', recordId: fobId })).length).toBe(2)
    expect((await entriesOf(warden, { recordId: fobId })).map((it) => it.action)).toEqual([
      'deactivate',
      'activate',
      'create',
    ])
    expect(JSON.stringify(await entriesOf(warden))).not.toContain('Mill')
    expect(await entriesOf(warden, { query: 'Mill' })).toEqual([])
  })

  it('shows an installer no resident, and is read from its own client without switching', async () => {
    const owner = await newTenant()
    const { site, door } = await addEntrance(owner.api)
    const { personId } = await addPerson(owner.api, { siteId: site.areaId })
    await addFob(owner.api, { siteId: site.areaId })
    const installer = await appointInstaller(owner, { siteIds: [site.areaId] })
    expect(await kindsIn(installer.api)).toEqual(new Set(['area', 'controller', 'door']))

    await switchTo(installer, installer)
    const historyOf = async (recordId) =>
      (await installer.api.call(auditApi.listOfClient, { clientId: owner.clientId, recordId })).totalCount
    expect([await historyOf(door.doorId), await historyOf(personId)]).toEqual([1, 0])
    await owner.api.call(engineerApi.update, {
      engineerId: installer.engineer.engineerId,
      residents: 'visible',
    })
    expect(await historyOf(personId)).toBe(1)
  })
})
