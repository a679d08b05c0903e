import type { Region, RegionKind } from './programme.ts'

/** The screen's width and its height, in the units of a region. */
export const SCREEN = 100
const SMALLEST_SIDE = 4

/** Messages are paged at a size that can be read, so they need room for a few lines. */
export function smallestSideOf(kind: RegionKind): number {
  return kind === 'messages' ? 30 : kind === 'sticky' ? 16 : SMALLEST_SIDE
}

export const REGION_NAMES: Record<RegionKind, string> = {
  messages: 'Messages',
  sticky: 'Sticky messages',
  heading: 'Heading',
  logo: 'Logo',
  clock: 'Clock',
  ticker: 'Ticker tape',
  footer: 'Footer',
}

export function describePlace({ x, y, width, height }: Region): string {
  return `${width}% wide and ${height}% high, ${x}% from the left and ${y}% from the top`
}

export function overlap(a: Region, b: Region): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height
}

interface LayoutFault {
  /** The regions at fault. */
  kinds: RegionKind[]
  message: string
}

function faultsOf(region: Region, earlier: readonly Region[]): LayoutFault[] {
  const { kind, x, y, width, height } = region
  const subject = `The ${REGION_NAMES[kind].toLowerCase()} region`
  const smallest = smallestSideOf(kind)
  const faults: LayoutFault[] = []
  const add = (words: string, ...others: RegionKind[]): void => {
    faults.push({ kinds: [kind, ...others], message: `${subject} ${words}` })
  }

  if (Math.min(x, y) < 0 || Math.max(x + width, y + height) > SCREEN) add('goes off the screen')
  if (Math.min(width, height) < smallest) add(`must be at least ${smallest}% of the screen each way`)
  for (const other of earlier) {
    if (other.kind === kind) add('is there twice')
    else if (overlap(region, other))
      add(`overlaps the ${REGION_NAMES[other.kind].toLowerCase()} region`, other.kind)
  }
  return faults
}

/** Why a layout cannot be saved. The editor and the server both ask. */
export function layoutFaults(regions: readonly Region[]): LayoutFault[] {
  const faults = regions.flatMap((region, index) => faultsOf(region, regions.slice(0, index)))
  if (regions.some(({ kind }) => kind === 'messages')) return faults
  return [{ kinds: [], message: 'A layout needs a messages region' }, ...faults]
}
