import type { ReactNode } from 'react'
import { clientApi } from '#contracts/clients.ts'
import { useLoaded } from '#kit/api/queries.ts'
import { Page } from '#kit/page/page.tsx'

export function ClientPage({ clientId }: { clientId: string }): ReactNode {
  const client = useLoaded(clientApi.get, { clientId })
  return <Page title={client.name}>{client.bio}</Page>
}

export function MyClientPage(): ReactNode {
  const client = useLoaded(clientApi.own, {})
  return <Page title={client.name}>{client.bio}</Page>
}
