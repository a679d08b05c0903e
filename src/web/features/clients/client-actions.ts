import { linkOptions } from '@tanstack/react-router'
import { type Client, clientApi } from '#contracts/clients.ts'
import type { Action } from '#kit/actions/action.ts'
import { deleteAction, editAction } from '#kit/actions/usual-actions.ts'
import { ApiError } from '#kit/api/api-error.ts'
import { useLoaded } from '#kit/api/queries.ts'
import { useCan, useCurrentUser } from '#kit/api/session.ts'
import type { Crumb } from '#kit/page/breadcrumb.tsx'
import type { Destination } from '#kit/page/links.tsx'
import { toClient } from './public/client-link.tsx'

export const CLIENTS_CRUMB: Crumb = { label: 'Clients', link: linkOptions({ to: '/configuration/client' }) }
export const CUSTOMERS_CRUMB: Crumb = { label: 'Customers', link: linkOptions({ to: '/management/client' }) }
const MY_CLIENT_CRUMB: Crumb = { label: 'My client', link: linkOptions({ to: '/my-client' }) }

/** Down to a client's page. A user reaches their own through My client, which needs no permission. */
export function useClientCrumbs(clientId: string, name: string): Crumb[] {
  const can = useCan()
  if (useCurrentUser().homeClientId === clientId) return [MY_CLIENT_CRUMB]
  return [...(can('CLIENT_READ') ? [CLIENTS_CRUMB] : []), { label: name, link: toClient(clientId) }]
}

export function clientActions(
  { clientId, can }: Client,
  editLink: Destination = linkOptions({ to: '/configuration/client/$clientId/edit', params: { clientId } }),
): Action[] {
  return [
    editAction(can.edit, editLink),
    deleteAction(
      can.delete,
      linkOptions({ to: '/configuration/client/$clientId/delete', params: { clientId } }),
    ),
  ]
}

/** For a form that was reached by its address. The route shows it. */
export function refusalToEdit({ wayIn }: Client): ApiError {
  const isVisitor = wayIn !== 'home' && wayIn !== 'staff'
  return new ApiError(
    403,
    isVisitor ? 'no access to edit Site Owner details' : 'You do not have permission to do this',
  )
}

/** The client that a contact or an address belongs to, for a form that changes it. */
export function useEditableClient(clientId: string): Client {
  const client = useLoaded(clientApi.get, { clientId })
  if (!client.can.edit) throw refusalToEdit(client)
  return client
}
