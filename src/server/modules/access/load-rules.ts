import { eq, sql } from 'drizzle-orm'
import type { ControllerRules, CredentialRules, DoorRules } from '#domain/access/rules.ts'
import { isAnyOf } from '#platform/database/columns.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { fob } from '#schema/credentials.ts'
import type { door } from '#schema/hardware.ts'
import { person } from '#schema/people.ts'
import { fobReach } from '#schema/reach.ts'
import { timeProfile } from '#schema/time-profiles.ts'

// The decision function's inputs, read from the tables. Whatever decides on the server starts here.

export type Reach = typeof fobReach.$inferSelect

export interface LoadedFob {
  /** Everything but its grants, which depend on whose doors are asked about. */
  rules: Omit<CredentialRules, 'grants'>
  /** Every way in which it reaches any door. */
  reaches: Reach[]
}

/**
 * By id; a fob that does not exist is left out. It is one statement, so that a fob's old dates are
 * never paired with its new doors.
 */
export async function loadFobs(
  { db }: ClientWork,
  fobIds: readonly string[],
): Promise<Map<string, LoadedFob>> {
  const reached = sql`(
    select "fobId", json_agg(reach) as reaches from (
      select fob_id as "fobId", door_id as "doorId", controller_id as "controllerId",
        activation_id as "activationId", via_person_id as "viaPersonId", area_id as "areaId",
        group_id as "groupId", granted_area_id as "grantedAreaId", time_profile_id as "timeProfileId"
      from ${fobReach} where ${isAnyOf(fobReach.fobId, fobIds)}
    ) reach group by "fobId") reached`
  const rows = await db
    .select({
      fobId: fob.fobId,
      status: fob.status,
      keycode: fob.keycode,
      numberPlate: fob.numberPlate,
      pinDigest: fob.pinDigest,
      validity: { validFrom: fob.validFrom, validTo: fob.validTo },
      holderFrom: person.validFrom,
      holderTo: person.validTo,
      timeProfileId: fob.timeProfileId,
      extraTime: fob.extraTime,
      reaches: sql<Reach[] | null>`reached.reaches`,
    })
    .from(fob)
    .leftJoin(person, eq(person.personId, fob.personId))
    .leftJoin(reached, sql`reached."fobId" = ${fob.fobId}`)
    .where(isAnyOf(fob.fobId, fobIds))

  const loaded = new Map<string, LoadedFob>()
  for (const { holderFrom, holderTo, reaches, ...own } of rows) {
    const holderValidity = holderFrom || holderTo ? { validFrom: holderFrom, validTo: holderTo } : null
    loaded.set(own.fobId, { rules: { ...own, holderValidity }, reaches: reaches ?? [] })
  }
  return loaded
}

/** A fob's rules with these grants, in an order that makes equal rules equal as text. */
export function credentialRulesOf(rules: LoadedFob['rules'], reaches: readonly Reach[]): CredentialRules {
  const grants = reaches.map(({ doorId, timeProfileId, areaId }) => ({
    doorId,
    timeProfileId,
    home: areaId !== null,
    passesLockdown: false,
  }))
  const distinct = new Map(grants.map((grant) => [JSON.stringify(grant), grant]))
  return {
    ...rules,
    grants: [...distinct].toSorted(([a], [b]) => (a < b ? -1 : 1)).map(([, grant]) => grant),
  }
}

export function doorRulesOf(row: typeof door.$inferSelect): DoorRules {
  const { doorId, number, readsOut, requiresPin, unlockSeconds, openWarningSeconds, extraSeconds } = row
  return { doorId, number, readsOut, requiresPin, unlockSeconds, openWarningSeconds, extraSeconds }
}

export function loadTimeProfiles({ db }: ClientWork): Promise<ControllerRules['timeProfiles']> {
  const { timeProfileId, periods } = timeProfile
  return db.select({ timeProfileId, periods }).from(timeProfile).orderBy(timeProfileId)
}
