import type { Rights } from '#contracts/core/fields.ts'
import type { Action } from '#kit/actions/action.ts'
import { deleteAction, editAction } from '#kit/actions/usual-actions.ts'
import type { Destination } from '#kit/page/links.tsx'

/** All that can be done to most of what is fitted. */
export function editAndDelete(
  can: Rights,
  { edit, remove }: Record<'edit' | 'remove', Destination>,
): Action[] {
  return [editAction(can.edit, edit), deleteAction(can.delete, remove)]
}
