import { sql } from 'drizzle-orm'
import { MAX_DEPTH } from '#contracts/areas.ts'
import { takeTurn } from '#platform/database/take-turn.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { invalid, only } from '#platform/errors.ts'
import { referencedRow } from '#platform/records/references.ts'
import { group } from '#schema/groups.ts'

/**
 * Checks that a group may stand under this parent: a new one, or an existing one with all that is under it.
 * The tree is walked across the whole client, as part of it may be hidden from the caller.
 */
export async function checkParent(work: ClientWork, parentGroupId: string, groupId?: string): Promise<void> {
  // Two moves that are each sound could together make a ring.
  await takeTurn(work, 'group tree')
  await referencedRow(work, group, parentGroupId, 'parentGroupId')

  await work.wholeClient(async (whole) => {
    const above = await lineOf(whole, parentGroupId)
    if (groupId && above.includes(groupId))
      throw invalid('parentGroupId', 'A group cannot stand under itself, or under one of its own sub-groups')
    const levels = groupId ? await levelsFrom(whole, groupId) : 1
    if (above.length + levels > MAX_DEPTH)
      throw invalid('parentGroupId', `Groups can be at most ${MAX_DEPTH} levels deep`)
  })
}

/** The ids of a group and of every group above it. */
async function lineOf({ db }: ClientWork, groupId: string): Promise<string[]> {
  const { rows } = await db.execute<{ id: string }>(sql`
    with recursive line (id, parent_id) as (
      select group_id, parent_group_id from ${group} where group_id = ${groupId}
      union all
      select group_id, parent_group_id from ${group} join line on group_id = line.parent_id)
    select id from line`)
  return rows.map((row) => row.id)
}

/** How many levels a group and its sub-groups take up. */
async function levelsFrom({ db }: ClientWork, groupId: string): Promise<number> {
  const { rows } = await db.execute<{ levels: number }>(sql`
    with recursive below (id, level) as (
      select ${groupId}::uuid, 1
      union all
      select group_id, level + 1 from ${group} join below on parent_group_id = below.id)
    select max(level) as levels from below`)
  return only(rows).levels
}
