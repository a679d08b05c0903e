import type { DatabaseKind } from '#testing/databases.ts'

export interface Result {
  /** The benchmark's name, then what is measured: `revoke p99`. The runner adds the database. */
  name: string
  unit: string
  value: number
  /** What it is compared with, measured in the same run; or the limit, where the target is absolute. */
  baseline: number
  /** value / baseline. */
  ratio: number
  target: string
  met: boolean
}

export type Benchmark =
  | { usesDatabase: true; run(database: DatabaseKind): Promise<Result[]> }
  | { usesDatabase: false; run(): Promise<Result[]> }

type Measured = Pick<Result, 'name' | 'unit' | 'value' | 'baseline'>

/** The value must be at least this many times the baseline. */
export function atLeast(times: number, measured: Measured): Result {
  const ratio = measured.value / measured.baseline
  return { ...measured, ratio, target: `ratio >= ${times}`, met: ratio >= times }
}

export function atMost(times: number, measured: Measured): Result {
  const ratio = measured.value / measured.baseline
  return { ...measured, ratio, target: `ratio <= ${times}`, met: ratio <= times }
}

/** By nearest rank: 0.5 is the median. */
export function percentile(samples: readonly number[], fraction: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil(fraction * samples.length) - 1] ?? Number.NaN
}

export async function millisecondsTaken(run: () => unknown): Promise<number> {
  const start = performance.now()
  await run()
  return performance.now() - start
}
