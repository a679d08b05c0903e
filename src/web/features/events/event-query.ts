import type { InputOf } from '#contracts/core/endpoint.ts'
import { instant } from '#contracts/core/fields.ts'
import { eventApi } from '#contracts/events.ts'
import { dateTimeOfMinute, endMinute, isLocalDate } from '#domain/time/validity.ts'
import { instantOf } from '#domain/time/wall-clock.ts'

type EventQuery = InputOf<typeof eventApi.list>

/** Those of a URL's values that the API knows, apart from its dates. */
export function filtersOf({ from: _from, to: _to, ...others }: Record<string, string>): EventQuery {
  return Object.fromEntries(Object.entries(others).filter(([key]) => key in eventApi.list.input.shape))
}

/** The list's query from the page's URL, which holds its dates as they read on the site's clock. */
export function eventQueryOf(values: Record<string, string>, timeZone: string): EventQuery {
  const { from = '', to = '' } = values
  return {
    ...filtersOf(values),
    ...(isLocalDate(from) && { from: instantOf(from, timeZone) }),
    ...(isLocalDate(to) && { to: instantOf(endOf(to), timeZone) }),
    ...(isInstant(from) && { from }),
    ...(isInstant(to) && { to }),
  }
}

/** A link from a chart gives these, as a time on the clock is ambiguous when that goes back. */
export function isInstant(text: string): boolean {
  return instant.safeParse(text).success
}

/** A date with no time lasts until the next midnight. */
function endOf(date: string): string {
  return dateTimeOfMinute(endMinute(date))
}
