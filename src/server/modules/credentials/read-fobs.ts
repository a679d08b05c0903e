import { eq, isNotNull, or, type SQL, type SQLWrapper, sql } from 'drizzle-orm'
import { alias } from 'drizzle-orm/pg-core'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Page } from '#contracts/core/lists.ts'
import type { Fob, fobApi } from '#contracts/fobs.ts'
import { DEFAULT_TIME_ZONE } from '#domain/time/time-zones.ts'
import { FOB_DESCRIPTION, fobDescriptionFilters } from '#modules/look-ups/index.ts'
import {
  holdsResident,
  isAreaNamed,
  isWithinArea,
  mayChangeResident,
  nameOfMark,
  rightsOverResident,
  timeZoneOf,
} from '#modules/sites/index.ts'
import { planned } from '#platform/database/planned.ts'
import { type Now, prewritten } from '#platform/database/prewritten.ts'
import type { Db } from '#platform/database/work.ts'
import { notFound } from '#platform/errors.ts'
import type { Context } from '#platform/http/handler.ts'
import { everyWord, listPage, mapPage, whether } from '#platform/records/list.ts'
import { shortlist } from '#platform/records/shortlist.ts'
import { fob } from '#schema/credentials.ts'
import { person } from '#schema/people.ts'
import { fobActivation, fobReach } from '#schema/reach.ts'
import { area } from '#schema/sites.ts'
import { timeProfile } from '#schema/time-profiles.ts'
import { IS_ISSUED, LAST_USED_AT, recencyAt, validityStateAt, whenJoined } from './fob-conditions.ts'
import { phoneFactsAt } from './phone-facts.ts'

const site = alias(area, 'site')

/** A column of the area of its primary activation, or failing that of its holder's first area. */
export function ofHome(column: SQLWrapper): SQL<string | null> {
  const homes = sql`select ${column} from activation join area using (area_id)`
  return sql`coalesce(
    (${homes} where fob_id = ${fob.fobId} and is_primary),
    (${homes} where person_id = ${fob.personId} order by date_added limit 1))`
}

function selectFobs({ db, now }: { db: Db; now: Now }) {
  const timeZone = sql`coalesce(${site.timeZone}, ${DEFAULT_TIME_ZONE})`
  return db
    .select({
      fobId: fob.fobId,
      name: fob.name,
      kind: fob.kind,
      keycode: fob.keycode,
      reference: fob.reference,
      udn: fob.udn,
      numberPlate: fob.numberPlate,
      phone: phoneFactsAt(now),
      hasPin: sql<boolean>`${fob.pinDigest} is not null`,
      status: fob.status,
      issued: IS_ISSUED,
      isCloud: fob.isCloud,
      notes: fob.notes,
      extraTime: fob.extraTime,
      validFrom: fob.validFrom,
      validTo: fob.validTo,
      holderValidFrom: person.validFrom,
      holderValidTo: person.validTo,
      validityState: validityStateAt(now, timeZone),
      personId: fob.personId,
      personName: person.name,
      timeProfileId: fob.timeProfileId,
      timeProfileName: timeProfile.name,
      homeAreaId: ofHome(area.areaId),
      homeName: ofHome(area.fullName),
      siteId: fob.siteId,
      siteName: site.name,
      relationshipId: fob.relationshipId,
      belongsTo: nameOfMark(fob.relationshipId),
      lastUsedAt: LAST_USED_AT,
      ...FOB_DESCRIPTION,
      version: fob.version,
      createdAt: fob.createdAt,
    })
    .from(fob)
    .leftJoin(person, eq(person.personId, fob.personId))
    .leftJoin(timeProfile, eq(timeProfile.timeProfileId, fob.timeProfileId))
    .leftJoin(site, eq(site.areaId, fob.siteId))
    .$dynamic()
}

const listedFobs = prewritten(selectFobs)

function present({ actor }: Context, row: Omit<Fob, 'can'>): Fob {
  const block = actor.permissions.has('FOB_EDIT') && mayChangeResident(actor, row)
  const revealPin = row.hasPin && actor.permissions.has('FOB_REVEALPIN') && holdsResident(actor, row)
  // In place: copying fifty wide rows shows in the list's benchmark.
  return Object.assign(row, {
    can: Object.assign(rightsOverResident(actor, 'FOB', row), { block, revealPin }),
  })
}

function matchesWord(pattern: SQL): SQL {
  return sql`(${fob.searchText} like ${pattern}
    or exists (select from ${person} where ${person.personId} = ${fob.personId} and ${person.searchText} like ${pattern}))`
}

function isActivated(condition: SQL): SQL {
  return sql`${fob.fobId} in (select ${fobActivation.fobId} from ${fobActivation} where ${condition})`
}

function reachesDoor(doorId: string): SQL {
  return sql`${fob.fobId} in (select ${fobReach.fobId} from ${fobReach} where ${fobReach.doorId} = ${doorId})`
}

/** The fobs that are activated to these areas, or whose holders are. */
export function fobsAt(areaIds: SQL): SQL {
  return sql`select fob_id from activation where area_id = any(${areaIds})
    union all select fob_id from fob
    where person_id = any(array(select person_id from activation where area_id = any(${areaIds})))`
}

function isShortlisted(near: Record<'fob' | 'person' | 'area', SQL>): SQL {
  const held = sql`select fob_id from fob where person_id = any(${near.person})`
  return sql`${fob.fobId} = any(${near.fob} || array(${held} union all ${fobsAt(near.area)}))`
}

export async function listFobs(
  context: Context,
  query: ParsedInputOf<typeof fobApi.list>,
): Promise<Page<Fob>> {
  const near = await shortlist(context.db, query.query, { area, person, fob })
  const page = await listPage(context.db, query, {
    select: listedFobs(context),
    table: fob,
    filters: [
      near && isShortlisted(near),
      query.query &&
        or(everyWord(query.query, matchesWord), isActivated(isAreaNamed(fobActivation.areaId, query.query))),
      query.status && eq(fob.status, query.status),
      whether(query.issued, IS_ISSUED),
      whether(query.isCloud, fob.isCloud),
      query.kind && eq(fob.kind, query.kind),
      query.use && whenJoined(eq(recencyAt(context.now), query.use)),
      query.validityState &&
        whenJoined(eq(validityStateAt(context.now, timeZoneOf(fob.siteId)), query.validityState)),
      whether(query.hasHolder, isNotNull(fob.personId)),
      query.personId && eq(fob.personId, query.personId),
      query.relationshipId && eq(fob.relationshipId, query.relationshipId),
      query.timeProfileId && eq(fob.timeProfileId, query.timeProfileId),
      query.areaId && isActivated(isWithinArea(fobActivation.areaId, query.areaId)),
      query.groupId && isActivated(eq(fobActivation.groupId, query.groupId)),
      query.doorId && reachesDoor(query.doorId),
      ...fobDescriptionFilters(query),
    ],
    sorts: {
      name: fob.name,
      keycode: fob.keycode,
      status: [fob.status, fob.name],
      personName: [sql`fold(${person.surname})`, sql`fold(${person.firstName})`],
      validTo: fob.validTo,
      lastUsedAt: sql`coalesce(${LAST_USED_AT}, '-infinity')`,
      createdAt: fob.createdAt,
    },
    id: fob.fobId,
  })
  return mapPage(page, (row) => present(context, row))
}

async function readFobWhere(context: Context, condition: SQL): Promise<Fob> {
  const [row] = await planned(selectFobs(context).where(condition))
  if (!row) throw notFound('fob')
  return present(context, row)
}

export function readFob(context: Context, { fobId }: { fobId: string }): Promise<Fob> {
  return readFobWhere(context, eq(fob.fobId, fobId))
}

export function findFob(context: Context, { keycode }: { keycode: string }): Promise<Fob> {
  return readFobWhere(context, eq(fob.keycode, keycode))
}
