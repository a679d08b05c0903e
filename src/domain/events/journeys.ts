import { HOUR_MS } from '../time/durations.ts'

export interface Position {
  latitude: number
  longitude: number
}

export const SUSPECTED_COPY = 'Suspected copy'

const EARTH_RADIUS_KM = 6371
/** As the crow flies, and faster than anyone manages door to door: by road nearby, and by train or air beyond that. */
const NEARBY = { km: 20, kmPerHour: 80 }
const FURTHER_KM_PER_HOUR = 250
/** For two sites' clocks, and for positions that are only a postcode's. */
const ALLOWANCE_MS = 90_000

export function distanceKm(from: Position, to: Position): number {
  const radians = (degrees: number): number => (degrees * Math.PI) / 180
  const haversine = (degrees: number): number => Math.sin(radians(degrees) / 2) ** 2
  const across = Math.cos(radians(from.latitude)) * Math.cos(radians(to.latitude))
  const chord = haversine(to.latitude - from.latitude) + across * haversine(to.longitude - from.longitude)
  return 2 * EARTH_RADIUS_KM * Math.asin(Math.sqrt(Math.min(chord, 1)))
}

/** Two reads that are closer in time than this cannot be of one fob. Nought, for places within 2 km. */
export function leastTravelMs(km: number): number {
  const hours = Math.min(km, NEARBY.km) / NEARBY.kmPerHour + Math.max(km - NEARBY.km, 0) / FURTHER_KM_PER_HOUR
  return Math.max(Math.round(hours * HOUR_MS) - ALLOWANCE_MS, 0)
}

/** It names no place, as whoever reads it may be limited to one of the two. */
export function describeJourney(km: number, gapMs: number): string {
  const minutes = Math.round(Math.abs(gapMs) / 60_000)
  const when = minutes < 2 ? 'within two minutes' : `${minutes} minutes ${gapMs < 0 ? 'earlier' : 'later'}`
  return `${SUSPECTED_COPY}: this fob was also read ${Math.round(km)} km away, ${when}`
}
