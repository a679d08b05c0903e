import { Pencil, PlusLg, Trash } from 'react-bootstrap-icons'
import type { Destination } from '../page/links.tsx'
import type { Action } from './action.ts'

/** What a list is for, in its header and its empty state. */
export function addAction(label: string, allowed: boolean, link: Destination): Action {
  return { label, icon: PlusLg, prominence: 'primary', allowed, link }
}

export function editAction(allowed: boolean, link: Destination): Action {
  return { label: 'Edit', icon: Pencil, prominence: 'button', allowed, link }
}

export function deleteAction(allowed: boolean, link: Destination): Action {
  return { label: 'Delete', icon: Trash, danger: true, allowed, link }
}
