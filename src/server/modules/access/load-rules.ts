import { eq, type SQL, type SQLWrapper, sql } from 'drizzle-orm'
import type { ControllerRules, CredentialRules, DoorRules } from '#domain/access/rules.ts'
import type { CalendarRules } from '#domain/time/holidays.ts'
import { overlapOf, type Validity } from '#domain/time/validity.ts'
import { isAnyOf } from '#platform/database/columns.ts'
import { planned } from '#platform/database/planned.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { fob } from '#schema/credentials.ts'
import type { door } from '#schema/hardware.ts'
import { holidayCalendar } from '#schema/holidays.ts'
import { person } from '#schema/people.ts'
import type { fobReach } from '#schema/reach.ts'
import { area } from '#schema/sites.ts'
import { timeProfile } from '#schema/time-profiles.ts'

// The decision function's inputs, read from the tables. Whatever decides on the server starts here.

export type Reach = typeof fobReach.$inferSelect & {
  passesLockdown: boolean
  isZoneDoor: boolean
  /** For a fob that is an installer's own: its appointment at this door's site. */
  term?: Validity
}

/** How an area or a group leads to a door. */
type Way = Omit<Reach, 'fobId' | 'activationId' | 'viaPersonId'>

type Activated = Pick<Reach, 'fobId' | 'activationId' | 'viaPersonId'> & {
  targetId: string
  ways: Way[] | null
}

/** For a query on `fob_reach`. */
export const PASSES_LOCKDOWN = sql`coalesce(group_id in (select group_id from "group" where passes_lockdown), false)`

/** By controller. A marked fob works at no other. */
export type Terms = Record<string, Validity>

export interface LoadedFob {
  /** Everything but its grants, which depend on whose doors are asked about. */
  rules: Omit<CredentialRules, 'grants'>
  /** Every way in which it reaches any door. */
  reaches: Reach[]
  /** Null unless it, or its holder, is an installer's, a manager's or a contractor's own. */
  terms: Terms | null
  /** The server decides for a phone, so no controller holds one. */
  isPhone: boolean
}

/**
 * By id; a fob that does not exist is left out. It is one statement, so that a fob's old dates are
 * never paired with its new doors.
 */
export async function loadFobs(
  { db }: ClientWork,
  fobIds: readonly string[],
): Promise<Map<string, LoadedFob>> {
  const select = db
    .select({
      fobId: fob.fobId,
      kind: fob.kind,
      status: fob.status,
      keycode: fob.keycode,
      numberPlate: fob.numberPlate,
      pinDigest: fob.pinDigest,
      validity: { validFrom: fob.validFrom, validTo: fob.validTo },
      holderFrom: person.validFrom,
      holderTo: person.validTo,
      timeProfileId: fob.timeProfileId,
      extraTime: fob.extraTime,
      personId: fob.personId,
      terms: sql<Terms | null>`relationship_terms(coalesce(${fob.relationshipId}, ${person.relationshipId}))`,
      // On one row, and not joined: with no statistics, a join would work them all out again for each fob.
      activated: sql<
        Activated[] | null
      >`case when row_number() over () = 1 then (${activationsOf(fobIds)}) end`,
    })
    .from(fob)
    .leftJoin(person, eq(person.personId, fob.personId))
    .where(isAmong(fob.fobId, fobIds))
  // For one fob, as in a revocation, planning is most of the cost.
  const rows = await (fobIds.length === 1 ? planned(select) : select)

  const reachesByFob = reachesOf(rows.flatMap((row) => row.activated ?? []))
  const loaded = new Map<string, LoadedFob>()
  for (const { kind, holderFrom, holderTo, personId, activated: _activated, terms, ...own } of rows) {
    const holderValidity = holderFrom || holderTo ? { validFrom: holderFrom, validTo: holderTo } : null
    loaded.set(own.fobId, {
      rules: { ...own, holderValidity, personId: personId ?? undefined },
      reaches: withinTerms(reachesByFob.get(own.fobId) ?? [], terms),
      terms,
      isPhone: kind === 'phone',
    })
  }
  return loaded
}

function isAmong(column: SQLWrapper, ids: readonly string[]): SQL {
  return ids.length === 1 ? sql`${column} = ${ids[0]}` : isAnyOf(column, ids)
}

/** Whoever is activated to an area or a group reaches the same doors, so only the first of each carries them. */
function activationsOf(fobIds: readonly string[]): SQL {
  const ways = sql`
    select json_agg(way) from (
      select door_id as "doorId", controller_id as "controllerId", area_id as "areaId", group_id as "groupId",
        granted_area_id as "grantedAreaId", door_group_id as "doorGroupId", time_profile_id as "timeProfileId",
        ${PASSES_LOCKDOWN} as "passesLockdown",
        door_id in (select door_id from door where zone_id is not null) as "isZoneDoor"
      from fob_reach where fob_id = held.fob_id and activation_id = held.activation_id) way`
  return sql`
    select json_agg(json_build_object(
      'fobId', fob_id, 'activationId', activation_id, 'viaPersonId', via_person_id,
      'targetId', coalesce(area_id, group_id), 'ways', case when is_first then (${ways}) end))
    from (
      select *, row_number() over (partition by coalesce(area_id, group_id)) = 1 as is_first
      from fob_activation where ${isAmong(sql`fob_id`, fobIds)}
    ) held`
}

/** By fob. */
function reachesOf(activated: readonly Activated[]): Map<string, Reach[]> {
  const waysByTarget = new Map(activated.flatMap(({ targetId, ways }) => (ways ? [[targetId, ways]] : [])))
  const byFob = new Map<string, Reach[]>()
  for (const { fobId, activationId, viaPersonId, targetId } of activated) {
    const reaches = (waysByTarget.get(targetId) ?? []).map((way) => ({
      fobId,
      activationId,
      viaPersonId,
      ...way,
    }))
    byFob.set(fobId, [...(byFob.get(fobId) ?? []), ...reaches])
  }
  return byFob
}

function withinTerms(reaches: Reach[], terms: Terms | null): Reach[] {
  if (!terms) return reaches
  return reaches.flatMap((reach) => {
    const term = terms[reach.controllerId]
    return term ? { ...reach, term } : []
  })
}

/** A fob's rules with these grants of one site, in an order that makes equal rules equal as text. */
export function credentialRulesOf(
  { personId, ...rules }: LoadedFob['rules'],
  reaches: readonly Pick<
    Reach,
    'doorId' | 'timeProfileId' | 'areaId' | 'passesLockdown' | 'isZoneDoor' | 'term'
  >[],
): CredentialRules {
  const grants = reaches.map(({ doorId, timeProfileId, areaId, passesLockdown }) => ({
    doorId,
    timeProfileId,
    home: areaId !== null,
    passesLockdown,
  }))
  const term = reaches[0]?.term
  return {
    ...rules,
    ...(personId && reaches.some((reach) => reach.isZoneDoor) && { personId }),
    // As a date, so that a door which is offline on the day still refuses the fob.
    validity: term ? overlapOf(rules.validity, term) : rules.validity,
    grants: grants.length > 1 ? distinctInOrder(grants) : grants,
  }
}

function distinctInOrder<Grant>(grants: readonly Grant[]): Grant[] {
  const distinct = new Map(grants.map((grant) => [JSON.stringify(grant), grant]))
  return [...distinct].toSorted(([a], [b]) => (a < b ? -1 : 1)).map(([, grant]) => grant)
}

export function doorRulesOf(row: typeof door.$inferSelect): DoorRules {
  const { doorId, number, readsOut, requiresPin, unlockSeconds, openWarningSeconds, extraSeconds } = row
  return { doorId, number, readsOut, requiresPin, unlockSeconds, openWarningSeconds, extraSeconds }
}

export function profileRulesOf(
  row: Pick<typeof timeProfile.$inferSelect, 'timeProfileId' | 'periods' | 'onHolidays' | 'holidayPeriods'>,
): ControllerRules['timeProfiles'][number] {
  const { timeProfileId, periods, onHolidays, holidayPeriods } = row
  return { timeProfileId, periods, ...(onHolidays !== 'usual' && { holidayPeriods }) }
}

export async function loadTimeProfiles({ db }: ClientWork): Promise<ControllerRules['timeProfiles']> {
  return (await db.select().from(timeProfile).orderBy(timeProfile.timeProfileId)).map(profileRulesOf)
}

/** By site. One that keeps no holidays is left out. */
export async function loadCalendars({ db }: ClientWork): Promise<Map<string, CalendarRules>> {
  const { holidayCalendarId, division, ownDays, removedDays } = holidayCalendar
  const rows = await db
    .select({ siteId: area.areaId, division, ownDays, removedDays })
    .from(holidayCalendar)
    .innerJoin(area, eq(area.holidayCalendarId, holidayCalendarId))
  return new Map(rows.map(({ siteId, ...rules }) => [siteId, rules]))
}
