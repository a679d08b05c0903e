import { type Box, SAFE_MARGIN, type Size, SMALLEST_SIDE } from './layout.ts'

const SNAP_DISTANCE = 0.8
/** A box this near to an edge was meant to reach it. */
const TOUCHING = 0.1

const rounded = (length: number): number => Math.round(length * 100) / 100
const between = (least: number, most: number, value: number): number => Math.min(most, Math.max(least, value))

export function keptOn(card: Size, box: Box): Box {
  const width = rounded(between(SMALLEST_SIDE, card.width, box.width))
  const height = rounded(between(SMALLEST_SIDE, card.height, box.height))
  const x = rounded(between(0, card.width - width, box.x))
  return { x, y: rounded(between(0, card.height - height, box.y)), width, height }
}

export function isOn(card: Size, { x, y, width, height }: Box): boolean {
  return x >= 0 && y >= 0 && rounded(x + width) <= card.width && rounded(y + height) <= card.height
}

/** Wherever a box meets the card's edge, it runs on into the bleed. */
export function bledOut(box: Box, card: Size, bleed: number): Box {
  const past = (gap: number): number => (bleed > 0 && gap < TOUCHING ? bleed + gap : 0)
  const [left, top] = [past(box.x), past(box.y)]
  return {
    x: box.x - left,
    y: box.y - top,
    width: left + box.width + past(card.width - box.x - box.width),
    height: top + box.height + past(card.height - box.y - box.height),
  }
}

/** A picture about a box's centre: the least that covers the box, or the most that it contains. */
export function placePicture(picture: Size, box: Box, how: 'cover' | 'contain'): Box {
  const scale = Math[how === 'cover' ? 'max' : 'min'](box.width / picture.width, box.height / picture.height)
  const [width, height] = [picture.width * scale, picture.height * scale]
  return { x: box.x + (box.width - width) / 2, y: box.y + (box.height - height) / 2, width, height }
}

export const cornerOf = (box: Size, radius: number): number => Math.min(radius, box.width / 2, box.height / 2)

type Guides = Record<'x' | 'y', number[]>

const edgesAndMiddle = (start: number, length: number): number[] => [
  start,
  start + length / 2,
  start + length,
]

/** The lines that a box snaps to: the card's edges, middle and safe margin, and the other boxes' edges and middles. */
export function guidesOf(card: Size, others: readonly Box[]): Guides {
  const ofCard = (length: number): number[] => [
    ...edgesAndMiddle(0, length),
    SAFE_MARGIN,
    length - SAFE_MARGIN,
  ]
  return {
    x: [...ofCard(card.width), ...others.flatMap((box) => edgesAndMiddle(box.x, box.width))],
    y: [...ofCard(card.height), ...others.flatMap((box) => edgesAndMiddle(box.y, box.height))],
  }
}

/** Where a stretch starts once an end or its middle is on the nearest guide, if one is in reach. */
export function snap(
  start: number,
  length: number,
  guides: readonly number[],
): { start: number; guide?: number } {
  const [nearest] = guides
    .flatMap((guide) => edgesAndMiddle(start, length).map((point) => ({ guide, gap: guide - point })))
    .filter(({ gap }) => Math.abs(gap) <= SNAP_DISTANCE)
    .sort((a, b) => Math.abs(a.gap) - Math.abs(b.gap))
  return nearest ? { start: start + nearest.gap, guide: nearest.guide } : { start }
}
