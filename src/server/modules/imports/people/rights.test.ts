import { describe, expect, it } from 'vitest'
import { activationApi } from '#contracts/activations.ts'
import { fobApi } from '#contracts/fobs.ts'
import { groupApi } from '#contracts/groups.ts'
import { personApi } from '#contracts/people.ts'
import { PERMISSIONS } from '#contracts/permissions.ts'
import { addFob, addPerson, addSite } from '#testing/records.ts'
import { dryRun, importFile, lines, outcomes, refusedImport } from '#testing/spreadsheets.ts'
import { newTenant } from '#testing/tenant.ts'

const file = (...rows) => lines('Name,Email,Area,Groups,Keycode,PIN', ...rows)

async function twoSites() {
  const tenant = await newTenant()
  const mill = await addSite(tenant.api, 'Mill')
  const quay = await addSite(tenant.api, 'Quay')
  return { ...tenant, mill, quay, limited: (await tenant.addUser({ siteIds: [mill.siteId] })).api }
}

describe("an import's rights", () => {
  it.each([
    ['PERSON_READ', 'Ben New,,,,,'],
    ['PERSON_ADD', 'Ben New,,,,,'],
    ['PERSON_EDIT', 'Ada Wed,ada@example.org,,,,'],
    ['PERSON_EDIT', 'Ben New,,Mill,,,'],
    ['FOB_READ', ',,,,0A1B2C3D,'],
    ['FOB_ADD', ',,,,0A1B2C3E,'],
    ['FOB_EDIT', 'Ada Good,ada@example.org,,,0A1B2C3D,'],
    ['FOB_EDIT', ',,Mill,,0A1B2C3E,'],
    ['AREA_READ', 'Ben New,,Mill,,,'],
    ['AREA_ADD', 'Ben New,,Mill / Flat 1,,,'],
    ['GROUP_READ', 'Ben New,,,Staff,,'],
    ['GROUP_ADD', 'Ben New,,,Staff,,'],
  ])('needs %s for the row %s', async (permission, row) => {
    const { api, addUser } = await newTenant()
    await Promise.all([
      addSite(api, 'Mill'),
      addPerson(api, { email: 'ada@example.org' }),
      addFob(api, { keycode: '0A1B2C3D' }),
    ])
    const lacking = await addUser({ permissions: PERMISSIONS.filter((it) => it !== permission) })
    expect(await refusedImport(lacking.api, file(row))).toEqual({
      status: 403,
      error: expect.stringContaining(permission),
    })
    expect((await refusedImport(api, file(row))).status).toBe(200)
  })

  it('asks for no more than the file uses, and does not confirm a guess at a PIN', async () => {
    const { api, addUser } = await newTenant()
    await addFob(api, { keycode: '0A1B2C3D', pin: '0123' })
    const clerk = await addUser({ permissions: ['PERSON_READ', 'PERSON_ADD', 'FOB_READ'] })
    expect(outcomes(await importFile(clerk.api, lines('Name', 'Ada Good')))).toEqual(['create'])
    for (const pin of ['0123', '9999']) {
      expect(outcomes(await dryRun(clerk.api, lines('Keycode,PIN', `0A1B2C3D,${pin}`)))).toEqual([
        'unchanged',
      ])
    }
  })

  it("gives what a site-limited user imports to their site, and is blind to another client's", async () => {
    const { limited, mill } = await twoSites()
    await addFob((await newTenant()).api, { keycode: '0A1B2C3D' })
    const content = file('Ada Good,,Mill / Flat 1,Bins,0A1B2C3D,', 'Ben Good,,,Bins,0A1B2C3E,')
    await importFile(limited, content)
    for (const list of [personApi.list, fobApi.list, groupApi.list]) {
      expect(new Set((await limited.call(list)).datums.map((row) => row.siteId))).toEqual(
        new Set([mill.siteId]),
      )
    }
    expect(outcomes(await importFile(limited, content))).toEqual(['unchanged', 'unchanged'])
  })

  it("refuses a site-limited user other sites' records, and names nothing hidden", async () => {
    const { api, limited, quay } = await twoSites()
    await importFile(api, file('Secret Person,secret@example.org,Quay,,0A1B2C3D,'))
    await api.call(groupApi.create, { name: 'Everyone' })
    await api.call(groupApi.create, { name: 'Harbour', siteId: quay.siteId })
    const report = await dryRun(
      limited,
      file(
        'A One,,,,0A1B2C3D,',
        'B Two,secret@example.org,,,,',
        'C Three,,Quay,,,',
        'D Four,,,Everyone,,',
        'E Five,,,Harbour,,',
      ),
    )
    expect(outcomes(report)).toEqual([
      'Keycode 0A1B2C3D is a duplicate of one beyond your sites',
      'E-mail is already used by another person',
      'None of your sites has an area called Quay',
      'Everyone reaches beyond your sites, so you cannot activate to it',
      'The name Harbour is already used by another group',
    ])
    expect(JSON.stringify(report)).not.toContain('Secret')
    expect(outcomes(await dryRun(limited, file('Secret Person,,,,0A1B2C3E,')))).toEqual(['create'])
  })

  it('lets a site-limited user neither edit a visitor nor pass on access beyond their sites', async () => {
    const { api, limited, mill, quay } = await twoSites()
    const visitor = await addPerson(api, { firstName: 'Vi', email: 'vi@example.org', siteId: quay.siteId })
    await addFob(api, { keycode: '0A1B2C3D', personId: visitor.personId, siteId: quay.siteId })
    await api.call(activationApi.activatePerson, { personId: visitor.personId, areaId: mill.areaId })
    const own = await addPerson(api, { email: 'ada@example.org', siteId: mill.siteId })
    await api.call(activationApi.activatePerson, { personId: own.personId, areaId: quay.areaId })

    const content = file('Vi Wed,vi@example.org,,,,', ',,,,0A1B2C3D,4567', ',ada@example.org,,,0A1B2C3E,')
    expect(outcomes(await dryRun(limited, content))).toEqual([
      expect.stringContaining('Vi Good does not belong to one of your sites'),
      expect.stringContaining('Fob 0A1B2C3D does not belong to one of your sites'),
      expect.stringContaining('has access beyond your sites'),
    ])
  })

  it('asks a user with several sites which one owns a row that has no area', async () => {
    const { addUser, mill, quay } = await twoSites()
    const { api } = await addUser({ siteIds: [mill.siteId, quay.siteId] })
    expect(await dryRun(api, file('Ada Good,,,,,'))).toMatchObject({
      remedies: ['baseAreaId'],
      rows: [{ action: 'error' }],
    })
    await importFile(api, file('Ada Good,,,,,'), { baseAreaId: quay.areaId })
    expect((await api.call(personApi.list)).datums).toMatchObject([{ siteName: 'Quay', homeName: null }])
  })
})
