import { strToU8, zipSync } from 'fflate'
import type { InputOf } from '#contracts/core/endpoint.ts'
import {
  type PersonImportOptions,
  type PersonImportReport,
  personImportApi,
} from '#contracts/person-imports.ts'
import { type Api, formWith, type Refusal } from './api.ts'

type Content = string | Uint8Array
type Options = Partial<PersonImportOptions>
type Query = InputOf<typeof personImportApi.run>

export const lines = (...rows: string[]): string => `${rows.join('\n')}\n`

const formFor = (content: Content, options: object): FormData =>
  formWith('people.csv', content, { options: JSON.stringify(options) })

export function importFile(
  api: Api,
  content: Content,
  options: Options = {},
  query: Query = {},
): Promise<PersonImportReport> {
  return api.call(personImportApi.run, query, formFor(content, options))
}

export function dryRun(
  api: Api,
  content: Content,
  options: Options = {},
  query: Query = {},
): Promise<PersonImportReport> {
  return importFile(api, content, options, { ...query, dryRun: true })
}

export function refusedImport(
  api: Api,
  content: Content,
  options: object = {},
  query: Query = {},
): Promise<Refusal> {
  return api.refusal(personImportApi.run, query, formFor(content, options))
}

/** For each row its errors, or else its action. */
export function outcomes({ rows }: PersonImportReport): string[] {
  return rows.map(({ action, errors }) => errors.map(({ message }) => message).join(' | ') || action)
}

const MAIN = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main'
const RELATIONSHIPS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships'

/** The cell styles of every test workbook, by index. */
export const STYLES = { date: 1, customDate: 2, eightDigits: 3, fourDigits: 4 }
const STYLE_SHEET = `<styleSheet xmlns="${MAIN}">
  <numFmts><numFmt numFmtId="164" formatCode="[$-809]d\\ mmm\\ yy"/><numFmt numFmtId="165" formatCode="00000000"/>
    <numFmt numFmtId="166" formatCode="0000"/></numFmts>
  <cellStyleXfs><xf numFmtId="14"/></cellStyleXfs>
  <cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="164"/><xf numFmtId="165"/><xf numFmtId="166"/></cellXfs>
</styleSheet>`

/** Text, a number, or a cell's own XML where the text begins `<c`. Neither rows nor cells get references. */
export function sheetData(...rows: (string | number)[][]): string {
  const cell = (value: string | number): string => {
    if (typeof value === 'number') return `<c><v>${value}</v></c>`
    return value.startsWith('<c') ? value : `<c t="inlineStr"><is><t>${value}</t></is></c>`
  }
  return `<sheetData>${rows.map((row) => `<row>${row.map(cell).join('')}</row>`).join('')}</sheetData>`
}

export const styled = (style: number, value: number): string => `<c s="${style}"><v>${value}</v></c>`

interface WorkbookOptions {
  /** The XML inside each shared string. */
  strings?: string[]
  hidden?: string[]
  date1904?: boolean
  /** Changes every part, as another program would have written it. */
  rewrite?(this: void, xml: string): string
  extraParts?: Record<string, Uint8Array>
}

/** A workbook from the XML inside each of its sheets, by the sheet's name. */
export function workbook(sheets: Record<string, string>, options: WorkbookOptions = {}): Uint8Array {
  const { strings = [], hidden = [], date1904 = false, rewrite = (xml) => xml } = options
  const link = (id: string, kind: string, target: string): string =>
    `<Relationship Id="${id}" Type="${RELATIONSHIPS}/${kind}" Target="${target}"/>`
  const links = (...items: string[]): string =>
    `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${items.join('')}</Relationships>`
  const names = Object.keys(sheets)
  const listed = names.map(
    (name, index) =>
      `<sheet name="${name}" r:id="s${index}" state="${hidden.includes(name) ? 'hidden' : 'visible'}"/>`,
  )

  const parts: Record<string, string> = {
    '_rels/.rels': links(link('main', 'officeDocument', 'xl/workbook.xml')),
    'xl/workbook.xml': `<workbook xmlns="${MAIN}" xmlns:r="${RELATIONSHIPS}"><workbookPr date1904="${date1904}"/><sheets>${listed.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': links(
      link('styles', 'styles', '/xl/styles.xml'),
      link('strings', 'sharedStrings', 'sharedStrings.xml'),
      ...names.map((_, index) => link(`s${index}`, 'worksheet', `worksheets/sheet${index}.xml`)),
    ),
    'xl/styles.xml': STYLE_SHEET,
    'xl/sharedStrings.xml': `<sst xmlns="${MAIN}">${strings.map((xml) => `<si>${xml}</si>`).join('')}</sst>`,
  }
  for (const [index, xml] of Object.values(sheets).entries()) {
    parts[`xl/worksheets/sheet${index}.xml`] = `<worksheet xmlns="${MAIN}">${xml}</worksheet>`
  }
  const files = Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(rewrite(xml))]))
  return zipSync({ ...files, ...options.extraParts }, { level: 1 })
}
