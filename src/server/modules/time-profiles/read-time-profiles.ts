import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Page } from '#contracts/core/lists.ts'
import type { TimeProfile, timeProfileApi } from '#contracts/time-profiles.ts'
import { isApexCompatible } from '#domain/time/time-profile.ts'
import { naturalOrder } from '#platform/database/columns.ts'
import { rightsOver } from '#platform/http/actor.ts'
import type { Context } from '#platform/http/handler.ts'
import { listPage, mapPage, searchIn } from '#platform/records/list.ts'
import { findRow } from '#platform/records/references.ts'
import { timeProfile } from '#schema/time-profiles.ts'
import type { TimeProfileRow } from './time-profile-store.ts'

export function presentTimeProfile({ actor }: Context, row: TimeProfileRow): TimeProfile {
  const { timeProfileId, name, profileNumber, periods, onHolidays, holidayPeriods, version, createdAt } = row
  return {
    timeProfileId,
    name,
    profileNumber,
    periods,
    onHolidays,
    holidayPeriods,
    apexCompatible: isApexCompatible(periods),
    version,
    createdAt,
    can: rightsOver(actor, 'TIMEPROFILE', null),
  }
}

export async function listTimeProfiles(
  context: Context,
  query: ParsedInputOf<typeof timeProfileApi.list>,
): Promise<Page<TimeProfile>> {
  const { db } = context
  const page = await listPage(db, query, {
    select: db.select().from(timeProfile).$dynamic(),
    table: timeProfile,
    filters: [searchIn(query.query, timeProfile.name, timeProfile.profileNumber)],
    sorts: { name: naturalOrder(timeProfile.name), profileNumber: timeProfile.profileNumber },
    id: timeProfile.timeProfileId,
  })
  return mapPage(page, (row) => presentTimeProfile(context, row))
}

export async function readTimeProfile(
  context: Context,
  { timeProfileId }: { timeProfileId: string },
): Promise<TimeProfile> {
  return presentTimeProfile(context, await findRow(context, timeProfile, timeProfileId))
}
