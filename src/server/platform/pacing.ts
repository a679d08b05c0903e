import { setImmediate as nextTurn } from 'node:timers/promises'

/** Hears how much of a long task is done, from 0 to 1. */
export type OnProgress = (fraction: number) => void

const SLICE_MS = 8

/** Loops over many items, and lets waiting requests and doors be served between slices of them. */
export async function forEachPaced<Item>(
  items: readonly Item[],
  visit: (item: Item, index: number) => void,
  onProgress?: OnProgress,
): Promise<void> {
  let sliceEnd = performance.now() + SLICE_MS
  for (const [index, item] of items.entries()) {
    visit(item, index)
    if (performance.now() < sliceEnd) continue
    onProgress?.(index / items.length)
    await nextTurn()
    sliceEnd = performance.now() + SLICE_MS
  }
}

export function* batchesOf<Item>(items: readonly Item[], size: number): Generator<Item[]> {
  for (let from = 0; from < items.length; from += size) yield items.slice(from, from + size)
}
