import type { Unit } from '../topology.ts'

const BOARD_WIDTH = 220
const LEAF_WIDTH = { least: 204, most: 280 }
const INDENT = 28
const GUTTER = 28
const COLUMN_GAP = 12
const ROW_GAP = 28
/** From a box's corner to where a wire meets it. */
const TRUNK = 14
const STUB = 26

export interface Box {
  unit: Unit
  x: number
  y: number
  width: number
  height: number
}

export interface Wire {
  from: string
  to: string
  /** For an SVG path. */
  path: string
}

interface Layout {
  /** In reading order. */
  boxes: Box[]
  wires: Wire[]
  height: number
}

const isBranch = ({ part, children }: Unit): boolean => children.length > 0 || part.kind === 'controller'

function depthOf(units: readonly Unit[]): number {
  return Math.max(
    0,
    ...units.map((unit) => unit.children.filter(isBranch)).map((it) => (it.length > 0 ? 1 + depthOf(it) : 0)),
  )
}

/**
 * Whatever has things wired to it stands on a trunk down the left. Its doors and other ends hang from a bus to its right,
 * in rows that wrap. So the drawing never outgrows its width or has to shrink, and no wire crosses a box.
 */
export function layOut(roots: readonly Unit[], width: number, heightOf: (unit: Unit) => number): Layout {
  const leavesX = depthOf(roots) * INDENT + BOARD_WIDTH + GUTTER
  const room = width - leavesX + COLUMN_GAP
  const columns = Math.max(1, Math.floor(room / (LEAF_WIDTH.least + COLUMN_GAP)))
  const leafWidth = Math.min(LEAF_WIDTH.most, Math.floor(room / columns) - COLUMN_GAP)
  const boxes: Box[] = []
  const wires: Wire[] = []

  function connect(from: Box, to: Unit, path: string): void {
    wires.push({ from: from.unit.part.partId, to: to.part.partId, path })
  }

  /** Each of these gives the top of the next free row. */
  function placeLeaves(board: Box, leaves: Unit[]): number {
    let y = board.y
    for (let first = 0; first < leaves.length; first += columns) {
      const row = leaves.slice(first, first + columns)
      const bus = `M${board.x + board.width},${board.y + STUB} H${leavesX - GUTTER / 2} V${y - ROW_GAP / 2}`
      for (const [column, unit] of row.entries()) {
        const x = leavesX + column * (leafWidth + COLUMN_GAP)
        boxes.push({ unit, x, y, width: leafWidth, height: heightOf(unit) })
        connect(board, unit, `${bus} H${x + leafWidth / 2} V${y}`)
      }
      y += Math.max(...row.map(heightOf)) + ROW_GAP
    }
    return y
  }

  function placeBoard(unit: Unit, x: number, y: number): number {
    const board = { unit, x, y, width: BOARD_WIDTH, height: heightOf(unit) }
    boxes.push(board)
    const leaves = unit.children.filter((child) => !isBranch(child))
    let next = Math.max(y + board.height + ROW_GAP, placeLeaves(board, leaves))
    for (const branch of unit.children.filter(isBranch)) {
      connect(board, branch, `M${x + TRUNK},${y + board.height} V${next + STUB} H${x + INDENT}`)
      next = placeBoard(branch, x + INDENT, next)
    }
    return next
  }

  const end = roots.reduce((y, root) => placeBoard(root, 0, y), ROW_GAP)
  return { boxes, wires, height: end }
}
