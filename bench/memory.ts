import { readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'

/** A child may end between being listed and being read. */
function readProc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, 'utf8')
  } catch {
    return ''
  }
}

export function megabytesHeld(pid: number | string | undefined, field = 'VmRSS'): number {
  return (Number(new RegExp(`${field}:\\s+(\\d+)`).exec(readProc(`${pid}/status`))?.[1]) * 1024) / 1e6
}

/** Of a child only its private memory counts, as it shares Node's own code with its parent. */
export function megabytesHeldWithChildren(pid: number | undefined): number {
  const children = readProc(`${pid}/task/${pid}/children`)
    .split(' ')
    // Until it starts its own program, a child shows its parent's memory as its own.
    .filter((child) => child && readProc(`${child}/cmdline`) !== readProc(`${pid}/cmdline`))
  return children.reduce((sum, child) => sum + (megabytesHeld(child, 'RssAnon') || 0), megabytesHeld(pid))
}

/** The peak of each gauge while a task runs, over what it read before. The embedded database is within the server. */
export async function megabytesAdded(gauges: (() => number)[], run: () => Promise<void>): Promise<number[]> {
  // Start-up frees a good deal in its first seconds, which would hide as much of the task's.
  await sleep(10_000)
  const readings = gauges.map((gauge) => ({ gauge, before: gauge(), added: 0 }))
  const timer = setInterval(() => {
    for (const reading of readings) reading.added = Math.max(reading.added, reading.gauge() - reading.before)
  }, 20)
  await run().finally(() => clearInterval(timer))
  return readings.map(({ added }) => added)
}
