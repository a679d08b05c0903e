import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { groupApi } from '#contracts/groups.ts'
import { activate } from '#modules/activations/index.ts'
import { requirePermission } from '#platform/http/actor.ts'
import type { Context } from '#platform/http/handler.ts'
import { referencedRows } from '#platform/records/references.ts'
import { person } from '#schema/people.ts'
import type { GroupRow } from './group-store.ts'
import { setAccessDoors } from './set-access-doors.ts'
import { createGroup } from './write-groups.ts'

export async function createWholeGroup(
  context: Context,
  { grants, personIds, ...fields }: ParsedInputOf<typeof groupApi.wizard>,
): Promise<GroupRow> {
  if (personIds.length > 0) requirePermission(context.actor, 'PERSON_EDIT')
  const personFor = await referencedRows(context, person, personIds)
  const { groupId } = await createGroup(context, fields)
  const row = await setAccessDoors(context, { groupId, grants })
  for (const id of personIds)
    await activate(context, { personId: personFor(id, 'personIds').personId, groupId })
  return row
}
