import { Text } from '@mantine/core'
import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { clientApi } from '#contracts/clients.ts'
import { creditApi } from '#contracts/credits.ts'
import { useBuyCreditsAction } from '#features/catalogue/public/buy-actions.ts'
import { useLoaded } from '#kit/api/queries.ts'
import { useCurrentUser } from '#kit/api/session.ts'
import { countOf } from '#kit/page/format.ts'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { grantAction } from './grant-credits.tsx'
import { LedgerTable } from './ledger-table.tsx'
import { HowToGetMore } from './public/balance.tsx'

export function CreditsPage(): ReactNode {
  const { homeClientId: clientId, workingClientId, browsingClient } = useCurrentUser()
  const credits = useLoaded(creditApi.get, { clientId })
  const { name } = useLoaded(clientApi.own, {})
  const buy = useBuyCreditsAction(clientId)
  return (
    <Page
      title="Credits"
      crumbs={[{ label: 'My client', link: linkOptions({ to: '/my-client' }) }]}
      description={`Those of ${name}. Each phone credential costs one.`}
      actions={[grantAction(clientId, credits), buy]}
    >
      <Section title="Balance">
        <Text fz={28} fw={650}>
          {countOf(credits.balance, 'credit')}
        </Text>
        <Text size="sm">
          Resending a phone credential, or moving it to a new phone, costs nothing.{' '}
          {!credits.can.grant && !buy.allowed && <HowToGetMore provider={credits.provider} />}
        </Text>
        {workingClientId !== clientId && (
          <Text size="sm" mt="xs">
            You are browsing {browsingClient.name}. A phone credential that you issue there uses its credits,
            and not these.
          </Text>
        )}
      </Section>
      {credits.can.readLedger ? (
        <Section title="Ledger" flush>
          <LedgerTable clientId={clientId} />
        </Section>
      ) : (
        <Text size="sm" c="dimmed">
          The ledger covers every site, so it is not shown to someone who is limited to some.
        </Text>
      )}
    </Page>
  )
}
