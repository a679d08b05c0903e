import { describe, expect, it } from 'vitest'
import { activationApi } from '#contracts/activations.ts'
import { fobApi } from '#contracts/fobs.ts'
import { personApi } from '#contracts/people.ts'
import { addFob, addPerson } from '#testing/records.ts'
import { dryRun, importFile, lines, outcomes } from '#testing/spreadsheets.ts'
import { newTenant } from '#testing/tenant.ts'

const RESIDENTS = lines(
  'First name,Surname,Email,Mobile,Area,Groups,Keycode,PIN,Valid from,Valid to',
  'Siân,"O\'Neil, Jr",sian@example.org,07700 900123,Mill Estate / Alder House / Flat 1,,1234E567,0123,03/04/2027,30/06/2027',
  'Łukasz,Nowak,lukasz@example.org,,Mill Estate / Alder House / Flat 2,,00012345,,,',
  'Łukasz,Nowak,lukasz@example.org,,Mill Estate / Alder House / Flat 2,,ED0BA996,,,',
  'Amina,Yusuf,,07700 900456,,Cleaners; Caretakers,73928E05,,13/01/2027,',
)

async function withResidents() {
  const { api } = await newTenant()
  await importFile(api, RESIDENTS)
  const fob = (keycode) => api.call(fobApi.find, { keycode })
  return { api, fob }
}

const rowsOf =
  (heading) =>
  (...rows) =>
    lines(heading, ...rows)
const people = rowsOf('Name,Email,Area,Keycode')

describe('importing people', () => {
  it('stores people, fobs, homes and groups as typed, and changes nothing a second time', async () => {
    const { api, fob } = await withResidents()
    const stored = async () => [(await api.call(personApi.list)).datums, (await api.call(fobApi.list)).datums]
    const before = await stored()
    expect(before[0]).toMatchObject([
      { name: 'Łukasz Nowak', fobCount: 2, siteName: 'Mill Estate', validTo: null },
      { name: "Siân O'Neil, Jr", mobile: '+447700900123', validFrom: '2027-04-03', validTo: '2027-06-30' },
      { name: 'Amina Yusuf', siteName: null, validFrom: '2027-01-13' },
    ])
    expect(before[1].map(({ keycode, homeName }) => [keycode, homeName])).toEqual([
      ['00012345', 'Mill Estate / Alder House / Flat 2'],
      ['1234E567', 'Mill Estate / Alder House / Flat 1'],
      ['73928E05', null],
      ['ED0BA996', 'Mill Estate / Alder House / Flat 2'],
    ])
    expect(await api.call(fobApi.revealPin, { fobId: (await fob('1234E567')).fobId })).toEqual({
      pin: '0123',
    })
    const groups = await api.call(activationApi.listForPerson, { personId: before[0][2].personId })
    expect(groups.datums.map((it) => it.targetName).toSorted()).toEqual(['Caretakers', 'Cleaners'])

    expect(outcomes(await importFile(api, RESIDENTS))).toEqual(Array(4).fill('unchanged'))
    expect(await stored()).toEqual(before)
  })

  it('matches by keycode, then e-mail, then name with area, and a blank erases nothing', async () => {
    const { api, fob } = await withResidents()
    const report = await importFile(
      api,
      people(
        'Amina Khan,amina@example.org,,73928E05',
        'ŁUKASZ NOWAK,lukasz@example.org,,0A1B2C3D',
        '"O’Neil Jr, Bo",,Flat 1,',
      ),
    )
    expect(report.rows[0].notes).toEqual([
      'Surname changes from Yusuf to Khan',
      'E-mail becomes amina@example.org',
    ])
    expect(report.summary).toMatchObject({ created: { people: 1, fobs: 1 }, updated: { people: 1 } })
    await importFile(api, people('Lukasz Nowak,,Flat 2,0A1B2C3E', 'Lukasz Nowak,,Flat 1,0A1B2C3F'))

    const { personId } = await fob('00012345')
    const holders = await Promise.all(['0A1B2C3D', '0A1B2C3E', '0A1B2C3F'].map(fob))
    expect(holders.map((it) => it.personId === personId)).toEqual([true, true, false])
    expect(await api.call(personApi.get, { personId: (await fob('73928E05')).personId })).toMatchObject({
      name: 'Amina Khan',
      mobile: '+447700900456',
      version: 2,
    })
  })

  it('never moves a fob, nor joins two people who share an e-mail', async () => {
    const { api } = await withResidents()
    const content = people(
      'Ben Nowak,,,00012345',
      'Łukasz Brown,,Flat 1,ED0BA996',
      'Amina Yusuf,sian@example.org,,73928E05',
      'Ewa Nowak,lukasz@example.org,,',
    )
    expect(outcomes(await dryRun(api, content))).toEqual([
      expect.stringContaining('Fob 00012345 belongs to Łukasz Nowak'),
      expect.stringContaining('Fob ED0BA996 belongs to Łukasz Nowak'),
      expect.stringContaining('who does not hold this fob'),
      expect.stringContaining('Two people cannot share one'),
    ])
    expect(outcomes(await dryRun(api, people('Amina Yusuf,,,73928E05; 00012345')))).toEqual([
      'The fobs on this row belong to different people',
    ])
  })

  it('doubts a name with nothing else to go on, until the user says', async () => {
    const { api } = await newTenant()
    const content = people('John Smith,,,0A1B2C3D', 'John Smith,,,0A1B2C3E')
    const report = await dryRun(api, content)
    expect(outcomes(report)).toEqual([
      'create',
      expect.stringContaining('may or may not be John Smith in row 2'),
    ])
    expect(report.remedies).toEqual(['namesakes'])
    expect((await dryRun(api, content, { namesakes: 'same' })).summary.created).toMatchObject({
      people: 1,
      fobs: 2,
    })
    expect((await importFile(api, content, { namesakes: 'different' })).summary.created).toMatchObject({
      people: 2,
    })
    expect(outcomes(await dryRun(api, content))).toEqual(['unchanged', 'unchanged'])
    expect(outcomes(await dryRun(api, people('John Smith,,,'), { namesakes: 'same' }))).toEqual([
      expect.stringContaining('More than one person is called John Smith'),
    ])
  })

  it('is repeatable for people who have no fob', async () => {
    const { api } = await newTenant()
    const content = people('Ada Good,,,', 'Ben Good,,Mill / Flat 1,', 'Ben Good,,Mill / Flat 2,')
    expect(outcomes(await importFile(api, content))).toEqual(Array(3).fill('create'))
    expect(outcomes(await importFile(api, content))).toEqual(Array(3).fill('unchanged'))
  })

  it('gives a spare fob its first holder, and refuses a reference that is taken', async () => {
    const { api } = await newTenant()
    const { personId } = await addPerson(api, { email: 'ada@example.org' })
    const { fobId } = await addFob(api, { keycode: '0A1B2C3D', reference: 'Spare 1' })
    const fobs = rowsOf('Email,Keycode,Reference')
    expect(
      outcomes(await dryRun(api, fobs(',0A1B2C3E,SPARE 1', ',0A1B2C3F,Blue', ',0A1B2C40,blue'))),
    ).toEqual([
      "Reference SPARE 1 is a duplicate of another fob's",
      'create',
      'Reference blue is a duplicate of the one in row 3',
    ])
    await importFile(api, fobs('ada@example.org,0A1B2C3D,'))
    expect(await api.call(fobApi.get, { fobId })).toMatchObject({ personId, reference: 'Spare 1' })
  })

  it("refuses rows that disagree about a person's dates, unless the dates are the fobs'", async () => {
    const { api } = await newTenant()
    const dated = rowsOf('Name,Area,Keycode,From,To')
    const content = dated('Ada Good,Mill,0A1B2C3D,,30/06/2027', 'Ada Good,Mill,0A1B2C3E,,30/06/2028')
    expect(outcomes(await dryRun(api, content))).toEqual([
      'create',
      'Valid to differs from 30/06/2027, which row 2 gives the same person',
    ])
    await importFile(api, content, { datesFor: 'fob' })
    expect((await api.call(fobApi.list)).datums.map((fob) => fob.validTo)).toEqual([
      '2027-06-30',
      '2028-06-30',
    ])
    expect(outcomes(await dryRun(api, dated(',,0A1B2C3D,01/07/2027,')))).toEqual([
      'Valid to, 30/06/2027, must be after valid from, 01/07/2027',
    ])
  })

  it('can block a fob, and never revives one', async () => {
    const { api, fob } = await withResidents()
    const statuses = rowsOf('Keycode,Status,Area')
    await importFile(api, statuses('1234E567,Stolen.,', '0A1B2C3D,inactive,'))
    expect([(await fob('1234E567')).status, (await fob('0A1B2C3D')).status]).toEqual(['stolen', 'disabled'])

    expect((await importFile(api, statuses('1234E567,Active,Flat 2'))).rows).toMatchObject([
      { action: 'unchanged', notes: ['Fob 1234E567 is marked stolen, and stays so'] },
    ])
    await importFile(api, RESIDENTS)
    expect(await fob('1234E567')).toMatchObject({
      status: 'stolen',
      homeName: expect.stringMatching(/Flat 1$/),
    })
    expect(outcomes(await dryRun(api, people('Ada Good,,,0A1B2C3D')))).toEqual([
      'Fob 0A1B2C3D is marked disabled, so it cannot be given to anyone',
    ])
  })

  it('never revives an ended activation, by the fob or by its holder', async () => {
    const { api, fob } = await withResidents()
    const { fobId } = await fob('1234E567')
    await api.call(activationApi.deactivateFob, { fobId })
    const { personId } = await fob('73928E05')
    const [{ activationId }] = (await api.call(activationApi.listForPerson, { personId })).datums
    await api.call(activationApi.endForPerson, { personId, activationId })

    const again = await importFile(api, RESIDENTS)
    expect(outcomes(again)).toEqual(Array(4).fill('unchanged'))
    expect(again.rows[0].notes).toEqual([
      'Access to Mill Estate / Alder House / Flat 1 was ended, and is not given back',
    ])
    expect(outcomes(await importFile(api, people(',sian@example.org,Flat 1,')))).toEqual(['unchanged'])
    expect((await fob('1234E567')).homeName).toBeNull()
  })

  it("makes a new area the fob's home, and says that the old one still opens", async () => {
    const { api, fob } = await withResidents()
    expect((await importFile(api, people(',,Flat 2,1234E567'))).rows).toMatchObject([
      {
        action: 'update',
        notes: [expect.stringContaining('It still opens Mill Estate / Alder House / Flat 1')],
      },
    ])
    expect((await fob('1234E567')).homeName).toBe('Mill Estate / Alder House / Flat 2')
  })
})
