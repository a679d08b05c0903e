import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import { describe, expect, it } from 'vitest'
import { personImportApi } from '#contracts/person-imports.ts'
import { problemWith } from '#testing/api.ts'
import {
  dryRun,
  outcomes,
  refusedImport,
  STYLES,
  sheetData,
  styled,
  workbook,
} from '#testing/spreadsheets.ts'
import { newTenant } from '#testing/tenant.ts'

const HEADINGS = ['First name', 'Surname', 'Keycode', 'Valid to']
const HANA = ['Hana', 'Text', '1234E567', styled(STYLES.date, 46568)]
const LIST = sheetData(HEADINGS, HANA)
const hanaWith = (...cells) => sheetData(HEADINGS, Object.assign([...HANA], ...cells))

describe('importing workbooks', () => {
  it.each([
    ['cells that have no references', workbook({ List: LIST })],
    [
      'a prefix on every element',
      workbook(
        { List: LIST },
        { rewrite: (xml) => xml.replace(/<(\/?)/g, '<$1x:').replace('xmlns=', 'xmlns:x=') },
      ),
    ],
    [
      'a byte-order mark on every part',
      workbook({ List: LIST }, { rewrite: (xml) => `\uFEFF<?xml version="1.0"?>${xml}` }),
    ],
    [
      "a Mac's stray files",
      workbook({ List: LIST }, { extraParts: { '__MACOSX/xl/worksheets/._sheet0.xml': new Uint8Array(9) } }),
    ],
    [
      'empty values, and a cell that names the wrong row',
      workbook({
        List: LIST.replace('</sheetData>', '<row r="3"><c r="A4"><v></v></c></row><row r="4"/></sheetData>'),
      }),
    ],
    [
      'dates counted from 1904',
      workbook({ List: hanaWith({ 3: styled(STYLES.customDate, 45106) }) }, { date1904: true }),
    ],
    ['a date that has lost its format', workbook({ List: hanaWith({ 3: 46568 }) })],
    ['a date in ISO form', workbook({ List: hanaWith({ 3: '<c t="d"><v>2027-06-30T00:00:00Z</v></c>' }) })],
    ['a formula', workbook({ List: hanaWith({ 2: '<c t="str"><f>UPPER(Z2)</f><v>1234E567</v></c>' }) })],
    [
      'rich shared text with a guide to pronunciation',
      workbook(
        { List: hanaWith({ 0: '<c t="s"><v>0</v></c>' }) },
        { strings: ['<r><t>Ha</t></r> <r><t>na_x000D_</t></r><rPh><t>ハナ</t></rPh>'] },
      ),
    ],
    ['a hidden copy of the list', workbook({ Old: hanaWith({ 0: 'Old' }), List: LIST }, { hidden: ['Old'] })],
  ])('reads a workbook with %s', async (_, content) => {
    expect((await dryRun((await newTenant()).api, content)).rows).toMatchObject([
      { row: 2, action: 'create', values: { firstName: 'Hana', keycode: '1234E567', validTo: '2027-06-30' } },
    ])
  })

  it('finds the sheet with the list, and doubts a number cell that may have been an exponent', async () => {
    const { api } = await newTenant()
    const content = workbook({
      'Read me': sheetData(['The list is on the next sheet']),
      Residents: sheetData(
        ['Residents, January'],
        [],
        HEADINGS,
        HANA,
        [],
        ['Ivo', 'Number', 12340000],
        ['Jo', 'Padded', styled(STYLES.eightDigits, 12345)],
        ['Kit', 'Whole', 12345678],
      ),
    })
    const report = await dryRun(api, content)
    expect(report).toMatchObject({
      layout: { sheet: 'Residents', headerRow: 3 },
      remedies: ['trustNumberCells'],
    })
    expect(outcomes(report)).toEqual([
      'create',
      expect.stringMatching(/number cell.*1234E004/),
      expect.stringContaining('12345E00'),
      'create',
    ])

    const trusted = await dryRun(api, content, { trustNumberCells: true })
    expect(trusted.rows.map(({ action, values }) => `${action} ${values.keycode}`)).toEqual(
      ['1234E567', '12340000', '00012345', '12345678'].map((keycode) => `create ${keycode}`),
    )
  })

  it('asks which of two lists is meant', async () => {
    const { api } = await newTenant()
    const content = workbook({ Alder: LIST, Birch: hanaWith({ 0: 'Bea' }) })
    expect(await refusedImport(api, content)).toEqual(
      problemWith('options.sheet', expect.stringContaining('Alder and Birch')),
    )
    expect((await dryRun(api, content, { sheet: 'Birch' })).rows).toMatchObject([
      { values: { firstName: 'Bea' } },
    ])
  })

  it('gives a merged cell to each of its rows, and reads numbers as they are shown', async () => {
    const rows = sheetData(
      ['Area', 'Name', 'Keycode', 'PIN', 'Mobile', 'Valid to'],
      [
        'Mill / Flat 1',
        'Ada Good',
        '0A1B2C3D',
        styled(STYLES.fourDigits, 123),
        7700900123,
        styled(STYLES.date, 46568.70833333333),
      ],
      ['', 'Ben Good', '0A1B2C3E', '', '', '<c><f>F2+1</f></c>'],
    )
    const content = workbook({ List: `${rows}<mergeCells><mergeCell ref="A2:A3"/></mergeCells>` })
    expect((await dryRun((await newTenant()).api, content)).rows).toMatchObject([
      { action: 'create', values: { pin: '0123', mobile: '+447700900123', validTo: '2027-06-30T17:00' } },
      { values: { area: 'Mill / Flat 1' }, errors: [{ property: 'validTo' }] },
    ])
  })

  it('says when a workbook is cut short, is some other archive, or unpacks past the limit', async () => {
    const { api } = await newTenant()
    const whole = workbook({ List: LIST })
    const damaged = problemWith('file', expect.stringContaining('damaged or incomplete'))
    expect(await refusedImport(api, whole.subarray(0, whole.length / 2))).toEqual(damaged)
    expect(await refusedImport(api, workbook({ List: '<sheetData><row>' }))).toEqual(damaged)
    expect(await refusedImport(api, zipSync({ 'content.xml': strToU8('<a/>') }))).toEqual(
      problemWith('file', expect.stringContaining('not an Excel workbook')),
    )

    const declaring = (size) => {
      const bytes = Buffer.from(whole)
      bytes.writeUInt32LE(size, bytes.lastIndexOf('PK\x01\x02') + 24)
      return bytes
    }
    expect(await refusedImport(api, declaring(201 * 1024 * 1024))).toEqual({
      status: 413,
      error: expect.stringContaining('200 MB'),
    })
    expect(await refusedImport(api, declaring(10))).toEqual(damaged)
  })

  it('offers templates whose every column it knows, with text cells so that codes survive', async () => {
    const { api } = await newTenant()
    const csv = await api.call(personImportApi.template, { format: 'csv' })
    const filled = await dryRun(api, `${Buffer.from(csv.body).toString()}Ada,Good,,,,,0A1B2C3D\r\n`)
    expect(filled.rows).toMatchObject([{ action: 'create', values: { keycode: '0A1B2C3D' } }])
    expect(filled.layout.columns.filter(({ field }) => field === null)).toEqual([])

    const { body } = await api.call(personImportApi.template)
    expect(await refusedImport(api, body)).toEqual(
      problemWith('file', 'The file has headings, but no rows below them'),
    )
    const parts = unzipSync(body)
    expect(strFromU8(parts['xl/styles.xml'])).toContain('formatCode="@"')
    expect(strFromU8(parts['xl/worksheets/sheet1.xml'])).toMatch(/<c r="G2"[^>]* s="\d+"/)
  })
})
