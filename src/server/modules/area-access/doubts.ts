import { type SQL, sql } from 'drizzle-orm'
import pluralize from 'pluralize'
import type { ReportWarning } from '#contracts/reports.ts'
import { DRIVERS } from '#domain/hardware/drivers.ts'
import { formatInstant } from '#domain/time/time-zones.ts'
import { allOf } from '#domain/words.ts'
import { uuidArray } from '#platform/database/columns.ts'
import { batchesOf } from '#platform/pacing.ts'
import { event } from '#schema/by-hand/event.ts'
import type { Place } from './find-place.ts'
import { statesInForce } from './latest-events.ts'
import type { DoorThen, Estate } from './recall-doors.ts'
import { groupBy } from './routes.ts'
import { SOURCES } from './sources.ts'

const CONTROLLERS_PER_READ = 50
const MOST_NAMED = 5

/** How a controller stood with the server. */
type Standing = {
  controllerId: string
  hadBeenHeard: boolean
  pendingSince: string | null
}

/** "A, B and 3 more". */
function someOf(names: readonly string[]): string {
  const rest = names.length - MOST_NAMED
  return allOf(rest > 1 ? [...names.slice(0, MOST_NAMED), `${rest} more`] : names)
}

export const namesOf = (doors: readonly DoorThen[]): string => someOf(doors.map(({ label }) => label))

/** Where the moment is outside what is on record. */
export function findGaps(
  { past, door, area, sites, timeZone }: Place,
  { laterDoors }: Estate,
): ReportWarning[] {
  const gap = (message: string): ReportWarning[] => [{ kind: 'no-history', message }]
  const on = (instant: string): string => formatInstant(instant, timeZone)
  const asked = door ?? area
  const name = door?.name ?? area?.fullName ?? 'any site'
  const [began] = (asked ? [asked] : sites).map(({ createdAt }) => createdAt).toSorted()

  if (began && !past.has(began))
    return gap(`Lintel has no record of ${name} before ${on(began)}, when it was added.`)
  if (asked?.deleted && past.has(asked.deleted.at))
    return gap(`${name} had been deleted, on ${on(asked.deleted.at)}.`)
  if (laterDoors.length === 0) return []
  const later = someOf(laterDoors.map((it) => it.name).toSorted())
  return gap(`Not yet on record, and so left out: ${later}.`)
}

/** Where a door may not have been following the rules that the server held. */
export async function findDoubts(place: Place, { doors }: Estate): Promise<ReportWarning[]> {
  const { past, now, timeZone } = place
  const doorsOf = groupBy(doors, (it) => it.controllerId)
  const controllers = await past.recall(SOURCES.controller, [...doorsOf.keys()])
  const warnings: ReportWarning[] = []

  // Nobody knows how a controller will stand in the future.
  const ids = past.at > now ? [] : [...doorsOf.keys()]
  const offline = await statesInForce(
    past,
    ['controller-offline', 'controller-online'],
    event.controllerId,
    ids,
  )
  for (const batch of batchesOf(ids, CONTROLLERS_PER_READ)) {
    const { rows } = await past.read((db) => db.execute<Standing>(standingsOf(batch, past.at)))
    for (const { controllerId, ...standing } of rows) {
      const names = namesOf(doorsOf.get(controllerId) ?? [])
      const doubt = describeStanding(standing, offline.get(controllerId), names, timeZone)
      const { name = 'A controller' } = controllers.get(controllerId) ?? {}
      if (doubt) warnings.push({ kind: 'offline', message: `${name} ${doubt}` })
    }
  }

  const onBoards = doors.filter((it) => {
    const controller = controllers.get(it.controllerId)
    return controller && DRIVERS[controller.driver].decidedBy === 'board'
  })
  if (onBoards.length > 0) {
    const message = `A board that decides by itself ran ${namesOf(onBoards)}. It may have refused fobs that the rules allowed.`
    warnings.push({ kind: 'offline', message })
  }
  return warnings
}

function standingsOf(controllerIds: readonly string[], at: string): SQL {
  return sql`
    select id as "controllerId",
      coalesce((select min(date_time) from event where controller_id = id) <= ${at}, false) as "hadBeenHeard",
      (select to_json(min(made_at)) from list_delay
        where controller_id = id and made_at <= ${at} and (confirmed_at is null or confirmed_at > ${at})) as "pendingSince"
    from unnest(${uuidArray(controllerIds)}) id`
}

function describeStanding(
  { hadBeenHeard, pendingSince }: Omit<Standing, 'controllerId'>,
  offlineSince: string | undefined,
  doors: string,
  timeZone: string,
): string | undefined {
  if (!hadBeenHeard) return `had never connected, so ${doors} may not have followed these rules.`
  const offline = offlineSince && `had been offline since ${formatInstant(offlineSince, timeZone)}`
  if (!pendingSince) return offline ? `${offline}, though no change was waiting for ${doors}.` : undefined
  const pending = `had not confirmed changes made from ${formatInstant(pendingSince, timeZone)}`
  return `${offline ? `${offline}, and ` : ''}${pending}. So ${doors} may have let in fobs that are not listed, or refused some that are.`
}

export function hiddenWarning(count: number): ReportWarning[] {
  const message = `${pluralize('more fob', count, true)} had a grant, but ${count === 1 ? 'is' : 'are'} beyond what you may see. Someone with no such limit can run the whole report.`
  return count > 0 ? [{ kind: 'no-history', message }] : []
}
