import { posix } from 'node:path'
import { invalid, Refused } from '../errors.ts'
import type { OnProgress } from '../pacing.ts'
import { readNumberFormats } from './number-formats.ts'
import { readSharedStrings, readWorksheet } from './read-worksheet.ts'
import { RowCollector, type Sheet, tidyText } from './sheet.ts'
import { XmlArchive } from './xml-archive.ts'

// The workbook libraries on npm throw on files that other programs write (prefixed elements, cells
// without references), hide whether a cell was a number, or have unfixed vulnerabilities.

interface Relationship {
  id: string | undefined
  /** The last word of its type, which is the same in the strict and transitional formats. */
  kind: string
  path: string
}

const NOT_A_WORKBOOK = 'The file is not an Excel workbook. Save it as .xlsx or .csv, and try again'
const DAMAGED = 'The workbook is damaged or incomplete. Open it in Excel, save it afresh, and try again'

async function relationshipsOf(archive: XmlArchive, partPath: string): Promise<Relationship[]> {
  const { dir, base } = posix.parse(partPath)
  const path = posix.join(dir, '_rels', `${base}.rels`)
  if (!archive.has(path)) return []
  const elements = await archive.elements(path)
  return elements('Relationship')
    .map(({ Id, Type = '', Target = '' }) => ({
      id: Id,
      kind: posix.basename(Type),
      path: posix.resolve('/', dir, Target).slice(1),
    }))
    .filter((relationship) => archive.has(relationship.path))
}

async function readSheets(archive: XmlArchive): Promise<Sheet[]> {
  const main = (await relationshipsOf(archive, '')).find(({ kind }) => kind === 'officeDocument')?.path
  if (!main?.endsWith('.xml')) throw invalid('file', NOT_A_WORKBOOK)
  const elements = await archive.elements(main)
  if (elements('workbook').length === 0) throw invalid('file', NOT_A_WORKBOOK)

  const related = await relationshipsOf(archive, main)
  const pathOf = (kind: string): string | undefined => related.find((it) => it.kind === kind)?.path
  const stringsPath = pathOf('sharedStrings')
  const countsFrom1904 = ['1', 'true'].includes(elements('workbookPr')[0]?.date1904 ?? '')
  const parts = {
    archive,
    sharedStrings: stringsPath ? await readSharedStrings(archive, stringsPath) : [],
    readNumber: await readNumberFormats(archive, pathOf('styles'), countsFrom1904),
    collector: new RowCollector(),
  }

  const sheets: Sheet[] = []
  for (const { name = '', state = 'visible', ...others } of elements('sheet')) {
    const id = Object.entries(others).find(([key]) => key.endsWith(':id'))?.[1]
    const part = related.find((it) => it.id === id)
    if (!part) throw invalid('file', DAMAGED)
    if (part.kind !== 'worksheet') continue
    const rows = await readWorksheet(parts, part.path)
    sheets.push({ name: tidyText(name), isHidden: state !== 'visible', rows })
  }
  return sheets
}

export async function readWorkbook(bytes: Buffer, onProgress: OnProgress): Promise<Sheet[]> {
  try {
    return await readSheets(await XmlArchive.open(bytes, onProgress))
  } catch (error) {
    throw error instanceof Refused ? error : invalid('file', DAMAGED)
  }
}
