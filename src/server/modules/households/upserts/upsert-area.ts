import { areaApi } from '#contracts/areas.ts'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { upsertApi } from '#contracts/upserts.ts'
import { createArea, updateArea } from '#modules/sites/index.ts'
import { takeTurn } from '#platform/database/take-turn.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { moveArea } from '../move-area.ts'
import { areaNamedBy, asNew, findArea } from './by-external-id.ts'

export async function upsertArea(
  work: ClientWork,
  { parentExternalId, ...fields }: ParsedInputOf<typeof upsertApi.area>,
): Promise<{ areaId: string; wasCreated: boolean }> {
  await takeTurn(work, `area ${fields.externalId}`)
  const parentAreaId =
    parentExternalId && (await areaNamedBy(work, parentExternalId, 'parentExternalId')).areaId
  const found = await findArea(work, fields.externalId)
  if (!found) {
    const { areaId } = await createArea(
      work,
      asNew(areaApi.create.input, { customValues: {}, ...fields, parentAreaId }),
    )
    return { areaId, wasCreated: true }
  }
  const { areaId } = found
  if (parentAreaId && parentAreaId !== found.parentAreaId) await moveArea(work, { areaId, parentAreaId })
  await updateArea(work, { ...fields, areaId })
  return { areaId, wasCreated: false }
}
