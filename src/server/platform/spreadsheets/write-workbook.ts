import { buffer } from 'node:stream/consumers'
import { writeZip } from '../files/write-zip.ts'
import { batchesOf, letOthersRun } from '../pacing.ts'
import { serialOfPrinted } from './serial-dates.ts'
import { columnLetter } from './sheet.ts'

// The library that writes our templates builds a workbook in one go, which for a long table stops the server for seconds.

export type Cell = string | number | null

interface Sheet {
  name: string
  headings: readonly string[]
  rows: readonly (readonly Cell[])[]
  /** By column: it holds printed dates, which are stored as dates so that they sort. */
  isDate?: readonly boolean[]
  /** Its cells hold sentences, which wrap. */
  isProse?: boolean
  opensFirst?: boolean
}

const ROWS_IN_TURN = 100
const WIDEST_COLUMN = { table: 50, prose: 100 }
const LONGEST_NAME = 31

const SCHEMAS = 'http://schemas.openxmlformats.org'
const MAIN = `${SCHEMAS}/spreadsheetml/2006/main`
const RELATIONSHIPS = `${SCHEMAS}/officeDocument/2006/relationships`
const TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml'

/** By their places in the style sheet. Number format 49 is text, which a spreadsheet never runs or rounds. */
const STYLES = { text: 1, heading: 2, prose: 3, date: 4, dateTime: 5 }
const PLAIN = 'fillId="0" borderId="0" xfId="0"'
const STYLE_SHEET = `<styleSheet xmlns="${MAIN}">
<numFmts><numFmt numFmtId="164" formatCode="dd\\/mm\\/yyyy"/><numFmt numFmtId="165" formatCode="dd\\/mm\\/yyyy\\ hh:mm"/></numFmts>
<fonts><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders><border><left/><right/><top/><bottom/><diagonal/></border></borders>
<cellStyleXfs><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs><xf numFmtId="0" fontId="0" ${PLAIN}/><xf numFmtId="49" fontId="0" ${PLAIN} applyNumberFormat="1"/>
<xf numFmtId="0" fontId="1" ${PLAIN} applyFont="1"/>
<xf numFmtId="49" fontId="0" ${PLAIN} applyNumberFormat="1" applyAlignment="1"><alignment vertical="top" wrapText="1"/></xf>
<xf numFmtId="164" fontId="0" ${PLAIN} applyNumberFormat="1"/><xf numFmtId="165" fontId="0" ${PLAIN} applyNumberFormat="1"/></cellXfs>
<cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>`

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' }

/** XML cannot hold most control characters. A workbook writes them as `_x001B_`, so text of that shape is escaped too. */
function escaped(text: string): string {
  return text.replace(
    /[&<>"\uFFFE\uFFFF]|[^\P{Cc}\n\t]|_(?=x[\dA-Fa-f]{4}_)/gu,
    (found) => ENTITIES[found] ?? `_x${found.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  )
}

function rowXml(row: readonly Cell[], number: number, style: number, isDate?: Sheet['isDate']): string {
  const cells = row.map((value, column) => {
    if (value === null || value === '') return ''
    const start = `<c r="${columnLetter(column)}${number}"`
    const date = isDate?.[column] ? serialOfPrinted(String(value)) : undefined
    if (date) return `${start} s="${date.hasTime ? STYLES.dateTime : STYLES.date}"><v>${date.serial}</v></c>`
    return typeof value === 'number'
      ? `${start}><v>${value}</v></c>`
      : `${start} s="${style}" t="inlineStr"><is><t xml:space="preserve">${escaped(value)}</t></is></c>`
  })
  return `<row r="${number}">${cells.join('')}</row>`
}

function* sheetXml({ headings, rows, isProse, isDate }: Sheet, isOpen: boolean): Generator<string> {
  const measured = [headings, ...rows.slice(0, ROWS_IN_TURN)]
  const columns = headings.map((_, column) => {
    const longest = Math.max(...measured.map((row) => String(row[column] ?? '').length))
    const width = Math.min(WIDEST_COLUMN[isProse ? 'prose' : 'table'], longest + 3)
    return `<col min="${column + 1}" max="${column + 1}" width="${width}" customWidth="1"/>`
  })
  const frozen = '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>'
  const view = `<sheetView tabSelected="${Number(isOpen)}" workbookViewId="0">${frozen}</sheetView>`
  yield `<worksheet xmlns="${MAIN}"><sheetViews>${view}</sheetViews><cols>${columns.join('')}</cols><sheetData>`
  yield rowXml(headings, 1, STYLES.heading)
  let number = 1
  for (const batch of batchesOf(rows, ROWS_IN_TURN))
    yield batch.map((row) => rowXml(row, ++number, isProse ? STYLES.prose : STYLES.text, isDate)).join('')
  yield '</sheetData></worksheet>'
}

function linksXml(links: readonly (readonly [kind: string, target: string])[]): string {
  const items = links.map(
    ([kind, target], index) =>
      `<Relationship Id="r${index + 1}" Type="${RELATIONSHIPS}/${kind}" Target="${target}"/>`,
  )
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${items.join('')}</Relationships>`
}

function partsOf(sheets: readonly Sheet[]): Record<string, Iterable<string>> {
  const open = Math.max(
    0,
    sheets.findIndex((it) => it.opensFirst),
  )
  const pathOf = (index: number): string => `worksheets/sheet${index + 1}.xml`
  const listed = sheets.map(({ name }, index) => {
    const allowed = name.replace(/[\\/?*:[\]]/g, ' ').slice(0, LONGEST_NAME)
    return `<sheet name="${escaped(allowed)}" sheetId="${index + 1}" r:id="r${index + 1}"/>`
  })
  const types = [
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>',
    '<Default Extension="xml" ContentType="application/xml"/>',
    `<Override PartName="/xl/workbook.xml" ContentType="${TYPE}.sheet.main+xml"/>`,
    `<Override PartName="/xl/styles.xml" ContentType="${TYPE}.styles+xml"/>`,
    ...sheets.map(
      (_, index) => `<Override PartName="/xl/${pathOf(index)}" ContentType="${TYPE}.worksheet+xml"/>`,
    ),
  ]
  return {
    '[Content_Types].xml': [`<Types xmlns="${SCHEMAS}/package/2006/content-types">${types.join('')}</Types>`],
    '_rels/.rels': [linksXml([['officeDocument', 'xl/workbook.xml']])],
    'xl/workbook.xml': [
      `<workbook xmlns="${MAIN}" xmlns:r="${RELATIONSHIPS}">`,
      `<bookViews><workbookView activeTab="${open}"/></bookViews><sheets>${listed.join('')}</sheets></workbook>`,
    ],
    'xl/_rels/workbook.xml.rels': [
      linksXml([
        ...sheets.map((_, index) => ['worksheet', pathOf(index)] as const),
        ['styles', 'styles.xml'],
      ]),
    ],
    'xl/styles.xml': [STYLE_SHEET],
    ...Object.fromEntries(
      sheets.map((sheet, index) => [`xl/${pathOf(index)}`, sheetXml(sheet, index === open)]),
    ),
  }
}

async function* paced(pieces: Iterable<string>): AsyncGenerator<string> {
  yield '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
  for (const piece of pieces) {
    yield piece
    await letOthersRun()
  }
}

/** Writes a few rows at a time, while the server goes on with its other work. */
export function writeWorkbook(sheets: readonly Sheet[]): Promise<Uint8Array> {
  const parts = Object.entries(partsOf(sheets)).map(([path, pieces]) => ({ path, content: paced(pieces) }))
  return buffer(writeZip(parts))
}
