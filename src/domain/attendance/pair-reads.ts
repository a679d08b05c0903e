import type { Direction } from '../access/rules.ts'
import { HOUR_MS, MINUTE_MS } from '../time/durations.ts'

/** A read this soon after another in the same direction is the same passage. */
const DOUBLED_TAP_MINUTES = 2
export const USUAL_LONGEST_HOURS = 16
/** Reads that are further apart have nothing to do with each other. */
export const FURTHEST_APART_HOURS = 48
/** Reads further than this from a period cannot change the shifts that begin in it. */
export const MARGIN_MS = FURTHEST_APART_HOURS * HOUR_MS + DOUBLED_TAP_MINUTES * MINUTE_MS

export const SHIFT_STATE_LABELS = {
  complete: 'Complete',
  'still-in': 'Still in',
  'no-out': 'No read out',
  'no-in': 'No read in',
  'too-long': 'Too long',
} as const
export type ShiftState = keyof typeof SHIFT_STATE_LABELS
export const SHIFT_STATES = Object.keys(SHIFT_STATE_LABELS) as [ShiftState, ...ShiftState[]]

export const isFlagged = (state: ShiftState): boolean => state !== 'complete' && state !== 'still-in'

export interface Passage {
  zoneId: string
  atMs: number
  direction: Direction
}

export interface Shift<Read extends Passage = Passage> {
  zoneId: string
  /** Of its first read. The whole shift belongs to the day, week and period that hold this moment. */
  atMs: number
  state: ShiftState
  in: Read | null
  out: Read | null
  /** Elapsed, between the minutes that its reads show. None unless it is complete. */
  minutes: number
  /** Left out of `minutes`, as a shift in another zone has counted them. */
  overlapMinutes: number
}

interface Terms {
  longestHours: number
  nowMs: number
}

/** One holder's reads, with any of their fobs, as shifts in order of time. Reads of one instant keep their order. */
export function pairReads<Read extends Passage>(reads: readonly Read[], terms: Terms): Shift<Read>[] {
  const inOrder = reads.toSorted((a, b) => a.atMs - b.atMs)
  const zoneIds = [...new Set(reads.map((read) => read.zoneId))].toSorted()
  const shifts = zoneIds.flatMap((zoneId) =>
    pairInZone(withoutDoubledTaps(inOrder.filter((read) => read.zoneId === zoneId)), terms),
  )
  return countMinutes(shifts.toSorted((a, b) => a.atMs - b.atMs))
}

function withoutDoubledTaps<Read extends Passage>(reads: readonly Read[]): Read[] {
  return reads.filter((read, index) => {
    const last = reads[index - 1]
    return last?.direction !== read.direction || read.atMs - last.atMs > DOUBLED_TAP_MINUTES * MINUTE_MS
  })
}

function isPair(first: Passage | undefined, second: Passage | undefined): boolean {
  if (first?.direction !== 'in' || second?.direction !== 'out') return false
  return second.atMs - first.atMs <= FURTHEST_APART_HOURS * HOUR_MS
}

function pairInZone<Read extends Passage>(reads: readonly Read[], terms: Terms): Shift<Read>[] {
  return reads.flatMap((read, index): Shift<Read> | [] => {
    const lone = { zoneId: read.zoneId, atMs: read.atMs, in: null, out: null, minutes: 0, overlapMinutes: 0 }
    if (read.direction === 'out')
      return isPair(reads[index - 1], read) ? [] : { ...lone, out: read, state: 'no-in' }

    const next = reads[index + 1]
    const isTooLong = (endMs: number): boolean =>
      minuteOf(endMs) - minuteOf(read.atMs) > terms.longestHours * 60
    if (next && isPair(read, next))
      return { ...lone, in: read, out: next, state: isTooLong(next.atMs) ? 'too-long' : 'complete' }
    return { ...lone, in: read, state: next || isTooLong(terms.nowMs) ? 'no-out' : 'still-in' }
  })
}

const minuteOf = (ms: number): number => Math.floor(ms / MINUTE_MS)

/** One zone may lie inside another, and nobody works the same minute twice. */
function countMinutes<Read extends Passage>(shifts: readonly Shift<Read>[]): Shift<Read>[] {
  let countedUntil = Number.NEGATIVE_INFINITY
  return shifts.map((shift) => {
    if (shift.state !== 'complete' || !shift.out) return shift
    const [start, end] = [minuteOf(shift.atMs), minuteOf(shift.out.atMs)]
    const minutes = Math.max(0, end - Math.max(start, countedUntil))
    countedUntil = Math.max(countedUntil, end)
    return { ...shift, minutes, overlapMinutes: end - start - minutes }
  })
}
