import type { InputOf } from '#contracts/core/endpoint.ts'
import { eventApi } from '#contracts/events.ts'
import { endMinute, isLocalDate } from '#domain/time/validity.ts'
import { instantOf } from '#domain/time/wall-clock.ts'

type EventQuery = InputOf<typeof eventApi.list>

/** The list's query from the page's URL, which holds its dates as they read on the site's clock. */
export function eventQueryOf(values: Record<string, string>, timeZone: string): EventQuery {
  const { from = '', to = '', ...others } = values
  const known = Object.entries(others).filter(([key]) => key in eventApi.list.input.shape)
  return {
    ...Object.fromEntries(known),
    ...(isLocalDate(from) && { from: instantOf(from, timeZone) }),
    ...(isLocalDate(to) && { to: instantOf(endOf(to), timeZone) }),
  }
}

/** A date with no time lasts until the next midnight. */
function endOf(date: string): string {
  return new Date(endMinute(date) * 60_000).toISOString().slice(0, 16)
}
