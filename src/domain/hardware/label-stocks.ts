export interface Box {
  x: number
  y: number
  width: number
  height: number
}

/** In millimetres. */
export interface LabelStock {
  name: string
  width: number
  height: number
  /** Left blank at each side, and above and below, as a printer cannot reach the edge or hit it exactly. */
  margin: readonly [number, number]
  /** The rows of an A4 sheet touch, and its labels are centred on it. A roll has a page for each label. */
  sheet?: { columns: number; rows: number; pitch: number }
}

const STOCKS = {
  'avery-l7651': {
    name: 'Avery L7651',
    width: 38.1,
    height: 21.2,
    margin: [1.5, 2],
    sheet: { columns: 5, rows: 13, pitch: 40.6 },
  },
  'avery-l4732': {
    name: 'Avery L4732',
    width: 35.6,
    height: 16.9,
    margin: [1, 1.5],
    sheet: { columns: 5, rows: 16, pitch: 38.1 },
  },
  'avery-l7160': {
    name: 'Avery L7160',
    width: 63.5,
    height: 38.1,
    margin: [3, 4],
    sheet: { columns: 3, rows: 7, pitch: 66 },
  },
  'brother-17x54': { name: 'Brother QL die-cut', width: 54, height: 17, margin: [3, 1.5] },
  'brother-62x29': { name: 'Brother QL die-cut', width: 62, height: 29, margin: [2, 3] },
  'dymo-11354': { name: 'Dymo 11354', width: 57, height: 32, margin: [2, 4] },
} as const satisfies Record<string, LabelStock>

type LabelStockName = keyof typeof STOCKS
export const LABEL_STOCKS: Record<LabelStockName, LabelStock> = STOCKS
export const LABEL_STOCK_NAMES = Object.keys(STOCKS) as [LabelStockName, ...LabelStockName[]]

const A4 = { width: 210, height: 297 }

export const labelsOnPage = ({ sheet }: LabelStock): number => (sheet ? sheet.columns * sheet.rows : 1)
export const pageSizeOf = (stock: LabelStock): { width: number; height: number } => (stock.sheet ? A4 : stock)

/** Positions count from 0, along each row in turn. */
export function labelAt({ width, height, sheet }: LabelStock, position: number): Box {
  if (!sheet) return { x: 0, y: 0, width, height }
  const { columns, rows, pitch } = sheet
  return {
    x: (A4.width - width - (columns - 1) * pitch) / 2 + (position % columns) * pitch,
    y: (A4.height - rows * height) / 2 + Math.floor(position / columns) * height,
    width,
    height,
  }
}
