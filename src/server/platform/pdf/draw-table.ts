import { forEachPaced } from '../pacing.ts'
import { INK, makeRoom, type Pdf, printable, widthOf } from './write-pdf.ts'

const PADDING = 5
/** A cell that would be taller ends with an ellipsis, so that any row fits on a page. */
const TALLEST_CELL = 400

type Row = readonly string[]

interface Table {
  /** Each column's share of the page's width. */
  shares: readonly number[]
  /** Repeated on each page. Without them, the first column labels its row. */
  headings?: Row
  /** These columns are set to the right. */
  isNumeric?: readonly boolean[]
  /** It starts a new page rather than run over two. */
  isKeptWhole?: boolean
  /** Its last row is in bold. */
  endsInTotal?: boolean
  rows: readonly Row[]
}

/** A row is never split between pages. */
export function drawTable(pdf: Pdf, table: Table): void {
  const drawRow = beginTable(pdf, table)
  for (const [index, row] of table.rows.entries()) drawRow(row, index)
}

/** The same, while the server goes on with its other work. */
export function drawLongTable(pdf: Pdf, table: Table): Promise<void> {
  return forEachPaced(table.rows, beginTable(pdf, table))
}

function beginTable(
  pdf: Pdf,
  { shares, headings, isNumeric, isKeptWhole, endsInTotal, rows }: Table,
): (row: Row, index: number) => void {
  const { left } = pdf.page.margins
  const widths = shares.map((share) => share * widthOf(pdf))
  const within = (column: number) => ({ width: (widths[column] ?? 0) - 2 * PADDING })

  function heightOf(cells: Row, font: string): number {
    pdf.font(font).fontSize(8.5)
    const heights = cells.map((cell, column) => pdf.heightOfString(cell, within(column)))
    return 2 * PADDING + Math.min(TALLEST_CELL, Math.max(...heights))
  }

  function drawRow(cells: Row, font: string, height: number): void {
    const top = pdf.y
    let x = left
    pdf.font(font)
    for (const [column, cell] of cells.entries()) {
      const align = isNumeric?.[column] ? 'right' : 'left'
      pdf.fillColor(!headings && column === 0 && font === 'regular' ? INK.dimmed : INK.text)
      pdf.text(cell, x, top + PADDING, { ...within(column), align, height: TALLEST_CELL, ellipsis: true })
      x += widths[column] ?? 0
    }
    pdf
      .moveTo(left, top + height)
      .lineTo(x, top + height)
      .lineWidth(0.5)
      .stroke(INK.line)
    pdf.x = left
    pdf.y = top + height
  }

  const headingHeight = headings ? heightOf(headings, 'bold') : 0
  if (isKeptWhole)
    makeRoom(
      pdf,
      rows.reduce((sum, row) => sum + heightOf(row, 'regular'), headingHeight),
    )
  return (row, index) => {
    const cells = row.map(printable)
    const font = endsInTotal && index === rows.length - 1 ? 'bold' : 'regular'
    const height = heightOf(cells, font)
    const isNewPage = makeRoom(pdf, height + (index === 0 ? headingHeight : 0))
    if (headings && (index === 0 || isNewPage)) drawRow(headings, 'bold', headingHeight)
    drawRow(cells, font, height)
  }
}
