import { linkOptions } from '@tanstack/react-router'
import { PlusLg } from 'react-bootstrap-icons'
import type { Input, Output, Reader } from '#contracts/wiring.ts'
import { controllerCrumb } from '#features/controllers/public/controller-crumbs.ts'
import type { Action } from '#kit/actions/action.ts'
import { useCan } from '#kit/api/session.ts'
import type { Crumb } from '#kit/page/breadcrumb.tsx'
import type { Destination } from '#kit/page/links.tsx'
import { editAndDelete } from './public/edit-and-delete.ts'
import { toReader } from './public/reader-link.ts'

export type Wired = Reader | Input | Output

/** What an Add button fills in. */
export interface WiredTo {
  controllerId?: string
  nodeId?: string
  readerId?: string
  doorId?: string
}

function addressesOf(record: Wired): Record<'view' | 'edit' | 'remove', Destination> {
  if ('inputId' in record) {
    const params = { inputId: record.inputId }
    return {
      view: linkOptions({ to: '/management/input/$inputId', params }),
      edit: linkOptions({ to: '/management/input/$inputId/edit', params }),
      remove: linkOptions({ to: '/management/input/$inputId/delete', params }),
    }
  }
  if ('outputId' in record) {
    const params = { outputId: record.outputId }
    return {
      view: linkOptions({ to: '/management/output/$outputId', params }),
      edit: linkOptions({ to: '/management/output/$outputId/edit', params }),
      remove: linkOptions({ to: '/management/output/$outputId/delete', params }),
    }
  }
  const params = { readerId: record.readerId }
  return {
    view: toReader(record.readerId),
    edit: linkOptions({ to: '/management/reader/$readerId/edit', params }),
    remove: linkOptions({ to: '/management/reader/$readerId/delete', params }),
  }
}

export const toWired = (record: Wired): Destination => addressesOf(record).view
export const actionsOf = (record: Wired): Action[] => editAndDelete(record.can, addressesOf(record))
export const menuOf = (record: Wired) => ({ name: record.name, actions: actionsOf(record) })

/** For its forms. */
export function crumbsOf(record: Wired): Crumb[] {
  return [controllerCrumb(record), { label: record.name, link: toWired(record) }]
}

const ADDING = {
  reader: { label: 'Add a reader', to: '/management/reader/create' },
  input: { label: 'Add an input', to: '/management/input/create' },
  output: { label: 'Add an output', to: '/management/output/create' },
} as const

export function useAdd(kind: keyof typeof ADDING, search: WiredTo): Action {
  const { label, to } = ADDING[kind]
  return {
    label,
    icon: PlusLg,
    prominence: 'button',
    allowed: useCan()('CONTROLLER_ADD'),
    link: linkOptions({ to, search }),
  }
}
