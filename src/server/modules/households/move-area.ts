import type { areaApi } from '#contracts/areas.ts'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import { followAreasToSite } from '#modules/activations/index.ts'
import { moveSubtree } from '#modules/sites/index.ts'
import { isAnyOf } from '#platform/database/columns.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { forbidden } from '#platform/errors.ts'
import { activation } from '#schema/activations.ts'
import { passToSite } from './follow-to-site.ts'

export async function moveArea(work: ClientWork, input: ParsedInputOf<typeof areaApi.move>): Promise<void> {
  const move = await moveSubtree(work, input)
  if (move.fromSiteId === move.toSiteId) return

  const isLivedIn = (await work.db.$count(activation, isAnyOf(activation.areaId, move.areaIds))) > 0
  if (isLivedIn && work.guest && work.guest.residents !== 'editable')
    throw forbidden(
      'The owner has not allowed you to change residents, so you cannot move their homes to another site',
    )
  await followAreasToSite(work, move.areaIds, move.toSiteId)
  await passToSite(work, move)
}
