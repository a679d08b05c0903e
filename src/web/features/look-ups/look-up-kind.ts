import type { ReactNode } from 'react'
import type { Icon } from 'react-bootstrap-icons'
import type { Endpoint } from '#contracts/core/endpoint.ts'
import type { fobTypeApi } from '#contracts/look-ups.ts'
import type { Action } from '#kit/actions/action.ts'
import { deleteAction, editAction } from '#kit/actions/usual-actions.ts'
import { useLoaded } from '#kit/api/queries.ts'
import type { Crumb } from '#kit/page/breadcrumb.tsx'
import { capitalise } from '#kit/page/format.ts'
import type { Destination } from '#kit/page/links.tsx'
import { type AnyLookUp, idOfLookUp } from './public/use-look-ups.ts'

/** What tells one look-up's pages from another's. */
export interface LookUpKind {
  noun: string
  icon: Icon
  description: string
  api: Record<keyof typeof fobTypeApi, Endpoint>
  idKey: string
  hasSwatch?: boolean
  list: Destination
  create: Destination
  /** For the list's menu. */
  moreActions?: Action[]
  linksOf(id: string): Record<'view' | 'edit' | 'remove', Destination>
  /** The records that have it. */
  usesOf(id: string): ReactNode
}

export interface OneLookUp {
  kind: LookUpKind
  id: string
}

// The contracts differ only in the name of the id, and in the swatch. So one stands for all in the types.
export const apiOf = ({ api }: LookUpKind): typeof fobTypeApi => api as typeof fobTypeApi
export const keyOf = ({ kind, id }: OneLookUp): { fobTypeId: string } => ({ [kind.idKey as 'fobTypeId']: id })

export function useLookUp(one: OneLookUp): AnyLookUp {
  return useLoaded(apiOf(one.kind).get, keyOf(one))
}

export function lookUpCrumbs(kind: LookUpKind, lookUp?: AnyLookUp): Crumb[] {
  const list = { label: `${capitalise(kind.noun)}s`, link: kind.list }
  return lookUp ? [list, { label: lookUp.name, link: kind.linksOf(idOfLookUp(lookUp)).view }] : [list]
}

export function lookUpActions(kind: LookUpKind, lookUp: AnyLookUp): Action[] {
  const { edit, remove } = kind.linksOf(idOfLookUp(lookUp))
  return [editAction(lookUp.can.edit, edit), deleteAction(lookUp.can.delete, remove)]
}
