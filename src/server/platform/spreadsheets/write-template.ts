import Papa from 'papaparse'
import writeExcelFile from 'write-excel-file/node'
import { BYTE_ORDER_MARK, CSV_TYPE, XLSX_TYPE } from './write-table.ts'

export interface TemplateColumn {
  heading: string
  /** What goes in it, for the workbook's second sheet. */
  help: string
  example: string
}

const READY_ROWS = 2000

/** An empty table to fill in. It holds no example row, which someone would import. */
export async function writeTemplate(
  format: 'csv' | 'xlsx',
  title: string,
  columns: readonly TemplateColumn[],
): Promise<{ contentType: string; fileName: string; body: Uint8Array }> {
  const fileName = `${title}.${format}`
  if (format === 'xlsx')
    return { contentType: XLSX_TYPE, fileName, body: await writeWorkbook(title, columns) }
  const headings = Papa.unparse([columns.map((column) => column.heading)])
  return {
    contentType: CSV_TYPE,
    fileName,
    body: Buffer.from(`${BYTE_ORDER_MARK}${headings}\r\n`),
  }
}

function writeWorkbook(title: string, columns: readonly TemplateColumn[]): Promise<Buffer> {
  const bold = (value: string) => ({ value, fontWeight: 'bold' as const })
  // Cells formatted as text keep the 0 of 0123, and do not turn 1234E567 into a number.
  const readyRow = columns.map(() => ({ value: '', type: String, format: '@' }))
  return writeExcelFile([
    {
      sheet: title,
      stickyRowsCount: 1,
      columns: columns.map(({ example }) => ({ width: Math.max(14, example.length + 4) })),
      data: [
        columns.map(({ heading }) => bold(heading)),
        ...Array.from({ length: READY_ROWS }, () => readyRow),
      ],
    },
    {
      sheet: 'Help',
      columns: [{ width: 16 }, { width: 36 }, { width: 100 }],
      data: [
        ['Column', 'Example', 'What goes in it'].map(bold),
        ...columns.map(({ heading, example, help }) => [heading, example, help]),
      ],
    },
  ]).toBuffer()
}
