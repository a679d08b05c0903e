import { amountOf } from '../words.ts'

/** "1 fob has", "1,200 fobs have", and "No fob has". */
export function counted(count: number, one: string, many: string): string {
  return count === 0 ? `No ${one}` : amountOf(count, one, many)
}

/** For a chart: how many values fall in each band. A band takes those below its limit that no earlier one took. */
export function inBands(
  values: readonly number[],
  bands: readonly (readonly [label: string, below: number])[],
): { label: string; value: number }[] {
  const bars = bands.map(([label]) => ({ label, value: 0 }))
  for (const value of values) {
    const bar = bars[bands.findIndex(([, below]) => value < below)]
    if (bar) bar.value++
  }
  return bars
}
