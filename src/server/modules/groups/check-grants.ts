import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { groupApi } from '#contracts/groups.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { invalid } from '#platform/errors.ts'
import { referencedRows } from '#platform/records/references.ts'
import { doorGroup } from '#schema/door-groups.ts'
import type { groupGrant } from '#schema/groups.ts'
import { door } from '#schema/hardware.ts'
import { area } from '#schema/sites.ts'
import { timeProfile } from '#schema/time-profiles.ts'

type Asked = ParsedInputOf<typeof groupApi.setAccessDoors>['grants']
type Grant = Pick<
  typeof groupGrant.$inferSelect,
  'siteId' | 'doorId' | 'doorGroupId' | 'areaId' | 'timeProfileId'
>

/** A door may be granted twice, on different profiles: any one grant is enough. */
export function grantKey({ doorId, doorGroupId, areaId, timeProfileId }: Grant): string {
  return `${doorId} ${doorGroupId} ${areaId} ${timeProfileId}`
}

/** The grants in a body as rows, each with the site of what it grants. */
export async function checkGrants(work: ClientWork, asked: Asked): Promise<Grant[]> {
  const idsIn = (key: keyof Asked[number]): string[] => asked.flatMap((grant) => grant[key] ?? [])
  const doorFor = await referencedRows(work, door, idsIn('doorId'))
  const doorGroupFor = await referencedRows(work, doorGroup, idsIn('doorGroupId'))
  const areaFor = await referencedRows(work, area, idsIn('areaId'))
  const timeProfileFor = await referencedRows(work, timeProfile, idsIn('timeProfileId'))

  const seen = new Set<string>()
  return asked.map(({ doorId = null, doorGroupId = null, areaId = null, timeProfileId = null }, index) => {
    const path = `grants.${index}`
    const property = `${path}.${(areaId && 'areaId') ?? (doorGroupId ? 'doorGroupId' : 'doorId')}`
    if ([doorId, doorGroupId, areaId].filter(Boolean).length > 1) {
      throw invalid(property, 'Choose only one of a door, a door group and an area')
    }
    const target =
      (areaId && areaFor(areaId, property)) ??
      (doorGroupId && doorGroupFor(doorGroupId, property)) ??
      (doorId && doorFor(doorId, property))
    if (!target) throw invalid(property, 'A door, a door group or an area is required')
    if (timeProfileId) timeProfileFor(timeProfileId, `${path}.timeProfileId`)

    const grant = { siteId: target.siteId, doorId, doorGroupId, areaId, timeProfileId }
    if (seen.has(grantKey(grant))) throw invalid(property, `${target.name} is a duplicate`)
    seen.add(grantKey(grant))
    return grant
  })
}
