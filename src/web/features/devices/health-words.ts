import { describeSlip } from '#domain/hardware/health.ts'

const SIGNAL_WORDS = [
  [-75, 'strong'],
  [-90, 'good'],
  [-99, 'fair'],
] as const

export function describeSignal(dbm: number): string {
  return `${dbm} dBm, ${SIGNAL_WORDS.find(([least]) => dbm >= least)?.[1] ?? 'weak'}`
}

export function describeClockError(errorMs: number): string {
  return Math.abs(errorMs) < 500 ? 'Right to the second' : describeSlip(errorMs)
}
