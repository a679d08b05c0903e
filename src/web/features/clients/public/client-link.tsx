import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import type { Destination } from '#kit/page/links.tsx'
import { RecordLink } from '#kit/page/record-link.tsx'

export const toClient = (clientId: string): Destination =>
  linkOptions({ to: '/configuration/client/$clientId', params: { clientId } })

/** For a client that the user can reach. */
export function ClientLink({ clientId, name }: { clientId: string | null; name: string | null }): ReactNode {
  return <RecordLink needs="CLIENT_READ" link={clientId && toClient(clientId)} name={name} />
}

export const toNewAddress = (clientId: string): Destination =>
  linkOptions({ to: '/configuration/address/create/$clientId', params: { clientId } })
