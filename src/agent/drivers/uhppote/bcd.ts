import type { DayNumber } from '#domain/time/days.ts'
import { DAY_MS } from '#domain/time/durations.ts'

// Binary-coded decimal reads as itself in hex, so dates and times pass through hex text.

/** Milliseconds since 1970-01-01 00:00 as the board's clock, which knows no zone, would count them. */
export type WallMs = number

const DATE_TIME = /^(\d{4})(\d\d)(\d\d)(\d\d)(\d\d)(\d\d)$/

const digitsOf = (time: WallMs): string => new Date(time).toISOString().slice(0, 19).replace(/\D/g, '')

/** Nothing, if no clock shows it. */
export function timeOfDigits(digits: string): WallMs | undefined {
  if (!DATE_TIME.test(digits)) return undefined
  const time = Date.parse(digits.replace(DATE_TIME, '$1-$2-$3T$4:$5:$6Z'))
  return !Number.isNaN(time) && digitsOf(time) === digits ? time : undefined
}

export function writeTime(packet: Buffer, offset: number, time: WallMs): void {
  packet.write(digitsOf(time), offset, 'hex')
}

export function readTime(packet: Buffer, offset: number): WallMs | undefined {
  return timeOfDigits(packet.toString('hex', offset, offset + 7))
}

export function writeDay(packet: Buffer, offset: number, day: DayNumber): void {
  packet.write(digitsOf(day * DAY_MS).slice(0, 8), offset, 'hex')
}

/** One that is no date reads as a day in 1970, which is never wanted, so that its card can still be put right. */
export function readDay(packet: Buffer, offset: number): DayNumber {
  return (timeOfDigits(`${packet.toString('hex', offset, offset + 4)}000000`) ?? 0) / DAY_MS
}

export function writeMinute(packet: Buffer, offset: number, minute: number): void {
  packet.write(digitsOf(minute * 60_000).slice(8, 12), offset, 'hex')
}

/** One that is no time of day reads as -1. */
export function readMinute(packet: Buffer, offset: number): number {
  return (timeOfDigits(`19700101${packet.toString('hex', offset, offset + 2)}00`) ?? -60_000) / 60_000
}
