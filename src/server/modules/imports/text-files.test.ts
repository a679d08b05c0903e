import { describe, expect, it } from 'vitest'
import { fobApi } from '#contracts/fobs.ts'
import { problemWith } from '#testing/api.ts'
import { dryRun, importFile, lines, outcomes, refusedImport } from '#testing/spreadsheets.ts'
import { newTenant } from '#testing/tenant.ts'

const valuesIn = (report) => report.rows.map((row) => row.values)

const TABLE = [
  ['First name', 'Surname', 'Keycode', 'PIN', 'Valid to'],
  ['Siân', 'O’Neil, Jr', '1234E567', '0123', '30/06/2027'],
  ['Ada', 'Null', '00012345', '', ''],
]
const joined = (separator, rows = TABLE) =>
  lines(...rows.map((row) => row.map((cell) => (cell.includes(',') ? `"${cell}"` : cell)).join(separator)))
const PLAIN = joined(',')
const utf16 = (text) => Buffer.from(text, 'utf16le')
const windows1252 = (text) => Buffer.from(text.replaceAll('’', '\x92').replaceAll('–', '\x96'), 'latin1')

describe('importing text files', () => {
  it.each([
    ['commas', PLAIN],
    ['semicolons', joined(';')],
    ['tabs', joined('\t')],
    ['bars', joined('|')],
    ['a space after each comma', joined(', ')],
    ['Windows line ends and a byte-order mark', `\uFEFF${PLAIN.replaceAll('\n', '\r\n')}`],
    ['old Mac line ends', PLAIN.replaceAll('\n', '\r')],
    ['two kinds of line end', PLAIN.replace('\n', '\r\n')],
    ['UTF-16', utf16(`\uFEFF${joined('\t')}`)],
    ['big-endian UTF-16 with no mark', utf16(PLAIN).swap16()],
    ['Windows-1252', windows1252(PLAIN)],
    [
      'two encodings at once',
      Buffer.concat([Buffer.from(PLAIN.split('’')[0]), windows1252(`’${PLAIN.split('’')[1]}`)]),
    ],
    ['a line that names the separator', `sep=;\n${joined(';')}`],
    ['titles with commas above semicolons', `Fobs, by flat, 2027\nName: Alder House\n\n${joined(';')}`],
    ['empty rows and columns', joined(',', [[], ...TABLE.map((row) => ['', ...row, '']), ['', '', '']])],
    ['the headings again on a second page', joined(',', [TABLE[0], TABLE[1], TABLE[0], TABLE[2]])],
    [
      'the columns reversed',
      joined(
        ',',
        TABLE.map((row) => row.toReversed()),
      ),
    ],
    ['separate accents and invisible characters', PLAIN.normalize('NFD').replace('Ada', '\u200BAda\u00A0\0')],
    ['codes kept as text for Excel', PLAIN.replace('00012345', '="00012345"').replace(',0123', ",'0123")],
    [
      'notes in a last column that has no heading',
      joined(
        ',',
        TABLE.map((row, index) => [...row, index ? 'Paid' : '']),
      ),
    ],
    ['words for nothing', PLAIN.replace('45,,', '45,n/a,Never')],
    ['a code fence and colour codes', `\`\`\`csv\n${PLAIN.replace('Ada', '\x1B[32mAda\x1B[0m')}\`\`\`\n`],
  ])('reads a file with %s as it reads a clean one', async (_, content) => {
    const report = await dryRun((await newTenant()).api, content)
    expect(outcomes(report)).toEqual(['create', 'create'])
    expect(valuesIn(report)).toMatchObject([
      { firstName: 'Siân', surname: 'O’Neil, Jr', keycode: '1234E567', pin: '0123', validTo: '2027-06-30' },
      { firstName: 'Ada', surname: 'Null', keycode: '00012345', pin: null, validTo: null },
    ])
  })

  it("reads Excel's own CSV, and numbers rows as Excel does", async () => {
    const content = windows1252(
      lines(
        'Fob register – Alder House;;;;;',
        'Printed 02/01/2027;;;;;',
        ';;;;;',
        'FORENAME;LAST NAME;E-mail address;Fob No.;Start date;Expiry',
        ' Zoë ;Brontë;ZOE@example.org;1e a6 86 71;3-Apr-27;30.06.2027',
        ';;;;;',
        'Renée;O’Hara;;7186A61E;;',
      ),
    )
    const zoe = { firstName: 'Zoë', surname: 'Brontë', email: 'zoe@example.org', keycode: '1EA68671' }
    expect((await dryRun((await newTenant()).api, content)).rows).toMatchObject([
      { row: 5, action: 'create', values: { ...zoe, validFrom: '2027-04-03', validTo: '2027-06-30' } },
      {
        row: 7,
        action: 'create',
        values: { surname: 'O’Hara', keycode: '7186A61E', validFrom: null, validTo: null },
      },
    ])
  })

  it('reads another code page when told which', async () => {
    const content = Buffer.from('Name\n\xA3ukasz Nowak\n', 'latin1')
    const report = await dryRun((await newTenant()).api, content, { encoding: 'windows-1250' })
    expect(valuesIn(report)).toMatchObject([{ firstName: 'Łukasz' }])
  })

  it('keeps quoted cells whole across a long file', async () => {
    const rows = Array.from({ length: 4000 }, (_, index) => `"Ada ""${index}""","Good,\nJr"`)
    const report = await dryRun((await newTenant()).api, lines('First name,Surname', ...rows))
    expect(valuesIn(report).map(({ firstName, surname }) => firstName + surname)).toEqual(
      rows.map((_, index) => `Ada "${index}"Good, Jr`),
    )
  })

  it('names the cause of each kind of damage that a spreadsheet does', async () => {
    const content = lines(
      'First name,Surname,Keycode,PIN,Valid to',
      'Ada,Good,0A1B2C3D,0123,30/06/2027',
      'Ben,Exponent,7.39E+09,,',
      'Cai,Short,EDBA996,,',
      'Dee,Pin,0A1B2C3E,123,',
      'Eli,Twice,0a1b2c3d,,',
      'Fay,Date,0A1B2C3F,,31/02/2027',
      'Gil,Lookup,0A1B2C40,,#N/A',
      'Hal,Smith,Jr,0A1B2C41,,30/06/2027',
      'Zo\uFFFD,Lost,0A1B2C42,,',
    )
    expect(outcomes(await dryRun((await newTenant()).api, content))).toEqual([
      'create',
      expect.stringContaining("7.39E+09 is a spreadsheet's exponent"),
      expect.stringContaining('EDBA996 has 7 digits'),
      expect.stringContaining('PIN has fewer than 4 digits'),
      'Keycode 0A1B2C3D is a duplicate of the one in row 2',
      expect.stringContaining('31/02/2027 does not exist'),
      expect.stringContaining("#N/A, a spreadsheet's error"),
      expect.stringContaining('more cells than there are headings'),
      expect.stringContaining('a letter that was lost'),
    ])
  })

  it.each([
    ['', 'The file is empty'],
    ['First name,Surname\n', 'The file has headings, but no rows below them'],
    ['Name\nAda Good\n"Ben Open\nCai Short\n', expect.stringContaining('Row 3 has a quotation mark')],
    ['%PDF-1.7\n', expect.stringContaining('is a PDF')],
    ['<html><table><tr><td>Ada', expect.stringContaining('is a web page')],
    [Buffer.from('d0cf11e0a1b11ae1', 'hex'), expect.stringContaining('old .xls workbook, or has a password')],
    [
      Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'),
      'The file is not a CSV, TSV or XLSX spreadsheet',
    ],
  ])('says why it cannot read %j', async (content, message) => {
    expect(await refusedImport((await newTenant()).api, content)).toEqual(problemWith('file', message))
  })

  it('names the limit that a file is past', async () => {
    const { api } = await newTenant()
    const past = (limit) => ({ status: 413, error: expect.stringContaining(limit) })
    expect(await refusedImport(api, Buffer.alloc(20 * 1024 * 1024 + 1, 'a'))).toEqual(past('20 MB'))
    expect(await refusedImport(api, `Name\n${'A B\n'.repeat(100_001)}`)).toEqual(past('100,000 rows'))
    expect(await refusedImport(api, `Name\n${'A B\n'.repeat(200_000)}`)).toEqual(past('100,000 rows'))
    expect(await refusedImport(api, ','.repeat(3_000_000))).toEqual(
      problemWith('file', expect.stringContaining('longer than 1 MB')),
    )
    expect(
      outcomes(
        await dryRun(
          api,
          lines('Name,Keycode,Groups', `Ada Good,${'0A1B2C3D;'.repeat(21)},${'Gym;'.repeat(51)}`),
        ),
      ),
    ).toEqual([expect.stringMatching(/at most 20 keycodes.*at most 50 groups/)])
    expect(await refusedImport(api, `Name${',x'.repeat(200)}\nA B`)).toEqual(past('200 columns'))
  })
})

describe('columns', () => {
  it('asks which column is which when there are no headings, and then imports spare fobs', async () => {
    const { api } = await newTenant()
    const content = lines('068E2836,Spare 1', '068E2837,Spare 2')
    const question = {
      property: 'options.columns',
      message: 'No row of headings was found. Which column is which?',
    }
    expect(await refusedImport(api, content, {}, { dryRun: true })).toEqual({
      status: 422,
      errors: [question],
    })
    expect(await dryRun(api, content, {}, { ask: true })).toMatchObject({
      questions: [question],
      layout: {
        headerRow: 0,
        columns: [{ field: 'keycode' }, { field: null, samples: ['Spare 1', 'Spare 2'] }],
      },
    })
    expect((await refusedImport(api, content, {}, { ask: true })).status).toBe(422)

    await importFile(api, content, { columns: ['keycode', 'reference'] })
    expect((await api.call(fobApi.list)).datums).toMatchObject([
      { keycode: '068E2836', reference: 'Spare 1', personId: null, issued: false },
      { keycode: '068E2837', reference: 'Spare 2', personId: null, issued: false },
    ])
  })

  it('takes corrections by heading or by position, and does not import unknown headings as a row', async () => {
    const { api } = await newTenant()
    const content = lines('Enw,Cyfenw,Allwedd,Keycode', 'Ada,Good,0A1B2C3D,old')
    const byHeading = { Enw: 'firstName', Cyfenw: 'surname', allwedd: 'keycode' }
    for (const columns of [byHeading, Object.values(byHeading)]) {
      expect(await dryRun(api, content, { columns })).toMatchObject({
        layout: { unusedColumns: ['Keycode'] },
        rows: [{ action: 'create', values: { firstName: 'Ada', keycodes: ['0A1B2C3D'] } }],
      })
    }
  })

  it('takes "Fob No." as a label beside a keycode, and splits full names', async () => {
    const content = lines(
      'Resident,Fob No.,Keycode',
      'Mrs Ada van Dijk,17,0A1B2C3D',
      '"Okafor, Ben Obi",18,0A1B2C3E',
    )
    expect(valuesIn(await dryRun((await newTenant()).api, content))).toMatchObject([
      { title: 'Mrs', firstName: 'Ada', surname: 'van Dijk', reference: '17', keycodes: ['0A1B2C3D'] },
      { title: null, firstName: 'Ben Obi', surname: 'Okafor', reference: '18', keycodes: ['0A1B2C3E'] },
    ])
  })

  it('asks when two columns have one heading, and refuses options that it does not know', async () => {
    const { api } = await newTenant()
    expect(await refusedImport(api, lines('Name,Expiry,Expiry', 'Ada Good,30/06/2027,30/06/2028'))).toEqual(
      problemWith('options.columns', 'Columns B and C are each Valid to. Which is it?'),
    )
    expect(await refusedImport(api, PLAIN, { skipErorrs: true })).toEqual(
      problemWith('options.skipErorrs', 'skipErorrs is not a field that can be set here'),
    )
  })
})

describe('formats', () => {
  it('reads every date month first once one of them shows it, and two cards on one row', async () => {
    const { api } = await newTenant()
    const content = lines(
      'First Name,Last Name,Access Card 1,Access Card 2,User Group,Access Start Date,Access End Date',
      'Gus,Hale,00A1B2C3,00A1B2C4,Staff,01/13/2027,03/04/2027',
    )
    expect(await importFile(api, content)).toMatchObject({
      dateOrder: 'month-first',
      rows: [{ values: { validFrom: '2027-01-13', validTo: '2027-03-04', groups: ['Staff'] } }],
    })
    expect((await api.call(fobApi.list)).datums.map((fob) => fob.personName)).toEqual([
      'Gus Hale',
      'Gus Hale',
    ])
  })

  it('says when it has assumed the British order, and asks when a file has both', async () => {
    const { api } = await newTenant()
    const unproven = lines('Name,Expiry', 'Ada Good,03/04/2027')
    expect(await dryRun(api, unproven)).toMatchObject({
      isDateOrderAssumed: true,
      rows: [{ values: { validTo: '2027-04-03' } }],
    })
    expect(valuesIn(await dryRun(api, unproven, { dateOrder: 'month-first' }))).toMatchObject([
      { validTo: '2027-03-04' },
    ])
    expect(
      await refusedImport(api, lines('Name,Expiry', 'Ada Good,13/01/2027', 'Ben Good,01/13/2027')),
    ).toEqual(
      problemWith('options.dateOrder', expect.stringContaining('01/13/2027 in row 3 has the month first')),
    )
  })

  it("asks how another system's card numbers are written, and reports its door columns as unused", async () => {
    const { api } = await newTenant()
    const content = lines(
      'Card Number\tFrom\tTo\tGate',
      '1270000\t2027-01-01\t2027-12-31\tY',
      '12345678\t\t\tN',
    )
    expect(await refusedImport(api, content)).toEqual(
      problemWith('options.keycodeFormat', expect.stringContaining('may not be hex')),
    )

    const joinedUp = await dryRun(api, content, { keycodeFormat: 'facility-number' })
    expect(outcomes(joinedUp)).toEqual([expect.stringContaining('70000, which is over 16 bits'), 'create'])
    expect(joinedUp).toMatchObject({
      layout: { unusedColumns: ['Gate'] },
      rows: [{}, { values: { keycode: '007BB26E' } }],
    })

    await importFile(api, content, { keycodeFormat: 'decimal' })
    expect((await api.call(fobApi.list)).datums).toMatchObject([
      { keycode: '001360F0', validFrom: '2027-01-01', validTo: '2027-12-31' },
      { keycode: '00BC614E', validTo: null },
    ])
  })

  it('joins a facility code from a column of its own', async () => {
    const content = lines('Facility code,Card no', '123,45678')
    const { api } = await newTenant()
    expect((await refusedImport(api, content)).errors).toMatchObject([{ property: 'options.keycodeFormat' }])
    expect(valuesIn(await dryRun(api, content, { keycodeFormat: 'facility-number' }))).toMatchObject([
      { keycode: '007BB26E' },
    ])
  })
})
