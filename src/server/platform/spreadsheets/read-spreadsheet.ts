import { invalid } from '../errors.ts'
import type { OnProgress } from '../pacing.ts'
import { decodeText } from './decode-text.ts'
import { readDelimited } from './read-delimited.ts'
import { readWorkbook } from './read-workbook.ts'
import type { Sheet } from './sheet.ts'

export interface Spreadsheet {
  sheets: Sheet[]
  /** How a text file was decoded. Null for a workbook. */
  encoding: string | null
}

interface ReadOptions {
  /** For a text file that is not Unicode. */
  encoding?: string | undefined
  onProgress?: OnProgress
}

const SAVE_AGAIN = 'Save it as .xlsx or .csv, and try again'
const SNIFFED_LENGTH = 2000

const startsWith = (bytes: Buffer, hex: string): boolean => bytes.toString('hex', 0, hex.length / 2) === hex

/** Reads a CSV, TSV or XLSX file, told apart by content and never by name. It yields to other work as it goes. */
export async function readSpreadsheet(bytes: Buffer, options: ReadOptions = {}): Promise<Spreadsheet> {
  const { onProgress = () => {} } = options
  if (startsWith(bytes, '504b0304')) return { sheets: await readWorkbook(bytes, onProgress), encoding: null }
  if (startsWith(bytes, 'd0cf11e0')) {
    throw invalid('file', `The file is an old .xls workbook, or has a password. ${SAVE_AGAIN}`)
  }

  const { text, encoding } = decodeText(bytes, options.encoding)
  requireTable(text.slice(0, SNIFFED_LENGTH))
  return { sheets: [{ name: '', isHidden: false, rows: await readDelimited(text, onProgress) }], encoding }
}

function requireTable(start: string): void {
  if (start.startsWith('%PDF'))
    throw invalid('file', 'The file is a PDF. Import the spreadsheet it came from')
  if (/^\s*<(\?xml|!doctype|html|table)/i.test(start)) {
    throw invalid('file', `The file is a web page or XML, whatever its name says. ${SAVE_AGAIN}`)
  }
  const controls = start.replace(/[\t\n\r]|\P{Cc}/gu, '').length
  if (controls > start.length / 20) throw invalid('file', 'The file is not a CSV, TSV or XLSX spreadsheet')
}
