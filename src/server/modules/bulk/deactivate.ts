import type { bulkApi } from '#contracts/bulk.ts'
import type { BulkOutcome } from '#contracts/core/bulk.ts'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import { BEYOND_YOUR_SITES, endActivationsOfMany, isTo } from '#modules/activations/index.ts'
import { removeFobs } from '#modules/credentials/index.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { invalid } from '#platform/errors.ts'
import { referencedRow } from '#platform/records/references.ts'
import { usesOfMany } from '#platform/records/usage.ts'
import { fob } from '#schema/credentials.ts'
import { group } from '#schema/groups.ts'
import { area } from '#schema/sites.ts'
import { whoCanLose, whoHas, whoWouldKeep } from './activated.ts'
import { applyToBatch, lockFobs } from './batch.ts'

const THROUGH_HOLDER = "It has this through its holder. End the activation on the holder's page"

export async function endFobActivations(
  work: ClientWork,
  { fobIds, skipRefused, areaId = null, groupId = null }: ParsedInputOf<typeof bulkApi.endFobActivations>,
): Promise<BulkOutcome> {
  if (areaId && groupId) throw invalid('groupId', 'Choose an area or a group, not both')
  if (areaId) await referencedRow(work, area, areaId, 'areaId')
  else if (groupId) await referencedRow(work, group, groupId, 'groupId')
  else throw invalid('areaId', 'An area or a group is required')

  const batch = await lockFobs(work, fobIds)
  const isIt = isTo({ areaId, groupId })
  const losing = await whoCanLose(work, batch.rows, isIt)
  const there = await whoHas(work, batch.rows, isIt)
  const holders = batch.rows.filter(({ personId }) => personId).map((row) => ({ ...row, fobId: null }))
  const holdersThere = await whoHas(work, holders, isIt)

  return applyToBatch(batch, {
    skipRefused,
    judge({ id, personId }) {
      if (losing.has(id)) return 'change'
      if (there.has(id)) return { reason: BEYOND_YOUR_SITES }
      return personId && holdersThere.has(personId) ? { reason: THROUGH_HOLDER } : 'leave'
    },
    write: (rows) => endActivationsOfMany(work, rows, isIt),
  })
}

export async function deactivateFobs(
  work: ClientWork,
  { fobIds, skipRefused }: ParsedInputOf<typeof bulkApi.deactivateFobs>,
): Promise<BulkOutcome> {
  const batch = await lockFobs(work, fobIds)
  const losing = await whoCanLose(work, batch.rows)
  return applyToBatch(batch, {
    skipRefused,
    judge: ({ id }) => (losing.has(id) ? 'change' : 'leave'),
    write: (rows) => endActivationsOfMany(work, rows),
  })
}

export async function deleteFobs(
  work: ClientWork,
  { fobIds, skipRefused }: ParsedInputOf<typeof bulkApi.deleteFobs>,
): Promise<BulkOutcome> {
  const batch = await lockFobs(work, fobIds)
  const keeping = await whoWouldKeep(work, batch.rows)
  const uses = await usesOfMany(work, fob, fobIds, ['activation'])
  return applyToBatch(batch, {
    skipRefused,
    judge({ id }) {
      if (keeping.has(id)) return { reason: 'It has an activation that you cannot end' }
      return uses.has(id) ? { reason: `It is used by ${uses.get(id)}` } : 'change'
    },
    async write(rows) {
      await endActivationsOfMany(work, rows)
      await removeFobs(
        work,
        rows.map(({ id }) => id),
      )
    },
  })
}
