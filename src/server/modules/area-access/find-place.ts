import { isNull } from 'drizzle-orm'
import { Temporal } from 'temporal-polyfill'
import { DEFAULT_TIME_ZONE, localDateTimeAt } from '#domain/time/time-zones.ts'
import { formatLocalDate } from '#domain/time/validity.ts'
import { instantOf } from '#domain/time/wall-clock.ts'
import type { Reader } from '#modules/reports/index.ts'
import { addMs, HOUR_MS } from '#platform/clock.ts'
import { invalid, notFound } from '#platform/errors.ts'
import { ownsSite } from '#platform/http/actor.ts'
import { area } from '#schema/sites.ts'
import { Past } from './past.ts'
import { type Old, SOURCES } from './sources.ts'

interface Question {
  areaId?: string | undefined
  doorId?: string | undefined
  at?: string | undefined
}

/** Where and when the report is of. */
export interface Place {
  past: Past
  now: string
  /** The door or the area that was asked about, if one was. A door wins. */
  door: Old<'door'> | undefined
  area: Old<'area'> | undefined
  sites: Old<'area'>[]
  timeZone: string
  /** Where the clocks went back over the time asked for: when they showed it again. */
  repeatedAt: string | null
}

export const zoneOf = (site: Old<'area'>): string => site.timeZone ?? DEFAULT_TIME_ZONE

export async function findPlace(reader: Reader, question: Question): Promise<Place> {
  const now = await reader.transaction(async (context) => context.now)
  const placeAt = (at: string): Promise<Place> => recallPlace(reader, question, now, at)
  const { at = now } = question
  const isOnSitesClock = at.length === 16
  if (!isOnSitesClock) return withinLimits(reader, await placeAt(new Date(at).toISOString()))

  // The site's zone may have been changed since, and which it had depends on the moment.
  const guess = await placeAt(instantOf(at, DEFAULT_TIME_ZONE))
  const { timeZone } = guess
  const first = instantOf(at, timeZone)
  const place = withinLimits(reader, first === guess.past.at ? guess : await placeAt(first))
  const showsIt = (instant: string): boolean => localDateTimeAt(instant, timeZone) === at
  if (!showsIt(first))
    throw invalid('at', `The clocks went forward over ${formatLocalDate(at)}, so there was no such time`)
  const again = [HOUR_MS / 2, HOUR_MS].map((ms) => addMs(first, ms)).find(showsIt)
  const repeatedAt = again
    ? Temporal.Instant.from(again).toString({ timeZone, smallestUnit: 'minute' })
    : null
  return { ...place, timeZone, repeatedAt }
}

async function recallPlace(
  reader: Reader,
  { areaId, doorId }: Question,
  now: string,
  at: string,
): Promise<Place> {
  const past = new Past(reader, at)
  const door = doorId ? await past.recallOne(SOURCES.door, doorId) : undefined
  if (doorId && !door) throw notFound('door')
  const asked = areaId ? await past.recallOne(SOURCES.area, areaId) : undefined
  if (areaId && !asked) throw notFound('area')

  const siteId = (door ?? asked)?.siteId
  const tops = await past.recall(
    SOURCES.area,
    siteId ? [siteId] : await past.idsWhere(area, isNull(area.parentAreaId)),
  )
  const sites = [...tops.values()].filter(
    (it) => it.areaId === (siteId ?? it.siteId) && ownsSite(reader.actor, it.siteId),
  )
  const [zone = DEFAULT_TIME_ZONE, another] = new Set(sites.map(zoneOf))
  return {
    past,
    now,
    door,
    area: asked,
    sites,
    timeZone: another ? DEFAULT_TIME_ZONE : zone,
    repeatedAt: null,
  }
}

function withinLimits({ actor }: Reader, place: Place): Place {
  if (place.door && !ownsSite(actor, place.door.siteId)) throw notFound('door')
  if (place.area && !ownsSite(actor, place.area.siteId)) throw notFound('area')
  return place.door ? { ...place, area: undefined } : place
}
