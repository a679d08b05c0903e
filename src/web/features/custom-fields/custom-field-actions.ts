import { linkOptions } from '@tanstack/react-router'
import { type CustomField, OBJECT_NOUNS, OBJECT_TYPES } from '#contracts/custom-fields.ts'
import type { Action } from '#kit/actions/action.ts'
import { deleteAction, editAction } from '#kit/actions/usual-actions.ts'
import type { Crumb } from '#kit/page/breadcrumb.tsx'
import { capitalise } from '#kit/page/format.ts'
import type { Destination } from '#kit/page/links.tsx'

export const OBJECT_LABELS = Object.fromEntries(
  OBJECT_TYPES.map((type) => [type, capitalise(OBJECT_NOUNS[type][1])]),
)

export function toCustomField(customFieldId: string): Destination {
  return linkOptions({ to: '/settings/custom-field/$customFieldId', params: { customFieldId } })
}

export function customFieldCrumbs(field?: CustomField): Crumb[] {
  const list = { label: 'Custom fields', link: linkOptions({ to: '/settings/custom-fields' }) }
  return field ? [list, { label: field.name, link: toCustomField(field.customFieldId) }] : [list]
}

export function customFieldActions({ customFieldId, can }: CustomField): Action[] {
  const params = { customFieldId }
  return [
    editAction(can.edit, linkOptions({ to: '/settings/custom-field/$customFieldId/edit', params })),
    deleteAction(can.delete, linkOptions({ to: '/settings/custom-field/$customFieldId/delete', params })),
  ]
}
