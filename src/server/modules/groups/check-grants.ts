import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { groupApi } from '#contracts/groups.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { invalid } from '#platform/errors.ts'
import { referencedRows } from '#platform/records/references.ts'
import type { groupGrant } from '#schema/groups.ts'
import { door } from '#schema/hardware.ts'
import { area } from '#schema/sites.ts'
import { timeProfile } from '#schema/time-profiles.ts'

type Asked = ParsedInputOf<typeof groupApi.setAccessDoors>['grants']
type Grant = Pick<typeof groupGrant.$inferSelect, 'siteId' | 'doorId' | 'areaId' | 'timeProfileId'>

/** A door may be granted twice, on different profiles: any one grant is enough. */
export function grantKey({ doorId, areaId, timeProfileId }: Grant): string {
  return `${doorId} ${areaId} ${timeProfileId}`
}

/** The grants in a body as rows, each with the site of its door or area. */
export async function checkGrants(work: ClientWork, asked: Asked): Promise<Grant[]> {
  const idsIn = (key: keyof Asked[number]): string[] => asked.flatMap((grant) => grant[key] ?? [])
  const doorFor = await referencedRows(work, door, idsIn('doorId'))
  const areaFor = await referencedRows(work, area, idsIn('areaId'))
  const timeProfileFor = await referencedRows(work, timeProfile, idsIn('timeProfileId'))

  const seen = new Set<string>()
  return asked.map(({ doorId = null, areaId = null, timeProfileId = null }, index) => {
    const path = `grants.${index}`
    if (doorId && areaId) throw invalid(`${path}.areaId`, 'Choose a door or an area, not both')
    const property = areaId ? `${path}.areaId` : `${path}.doorId`
    const target = areaId ? areaFor(areaId, property) : doorId && doorFor(doorId, property)
    if (!target) throw invalid(property, 'A door or an area is required')
    if (timeProfileId) timeProfileFor(timeProfileId, `${path}.timeProfileId`)

    const grant = { siteId: target.siteId, doorId, areaId, timeProfileId }
    if (seen.has(grantKey(grant))) throw invalid(property, `${target.name} is a duplicate`)
    seen.add(grantKey(grant))
    return grant
  })
}
