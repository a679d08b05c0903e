import { and, eq } from 'drizzle-orm'
import { areaApi } from '#contracts/areas.ts'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { upsertApi } from '#contracts/upserts.ts'
import { type AreaRow, createArea, updateArea } from '#modules/sites/index.ts'
import { sameText } from '#platform/database/columns.ts'
import { takeTurn } from '#platform/database/take-turn.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { area } from '#schema/sites.ts'
import { moveArea } from '../move-area.ts'
import { areaNamedBy, asNew, findArea } from './by-external-id.ts'

/** Its old name may be taken where it is going, or its new one where it is now. */
async function renameIfFree(work: ClientWork, row: AreaRow, name: string | undefined): Promise<void> {
  if (!name || !row.parentAreaId) return
  const isTaken = and(eq(area.parentAreaId, row.parentAreaId), sameText(area.name, name))
  if ((await work.db.$count(area, isTaken)) === 0) await updateArea(work, { areaId: row.areaId, name })
}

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
  if (parentAreaId && parentAreaId !== found.parentAreaId) {
    await renameIfFree(work, found, fields.name)
    await moveArea(work, { areaId, parentAreaId })
  }
  await updateArea(work, { ...fields, areaId })
  return { areaId, wasCreated: false }
}
