import { Stack, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import type { Credits } from '#contracts/credits.ts'
import { useBuyCreditsAction } from '#features/catalogue/public/buy-actions.ts'
import { ActionBar } from '#kit/actions/action-bar.tsx'
import { useCurrentUser } from '#kit/api/session.ts'
import { EmailLink, PhoneLink } from '#kit/page/contact-links.tsx'
import { countOf } from '#kit/page/format.ts'
import { Warning } from '#kit/page/warning.tsx'
import { grantAction } from '../grant-credits.tsx'

export function HowToGetMore({ provider }: Pick<Credits, 'provider'>): ReactNode {
  const { name = 'the provider', email, phone } = provider ?? {}
  return (
    <>
      To get more, ask {name}
      {email && (
        <>
          {' at '}
          <EmailLink address={email} />
        </>
      )}
      {phone && (
        <>
          {email ? ' or on ' : ' on '}
          <PhoneLink number={phone} />
        </>
      )}
      .
    </>
  )
}

/** Said before one of the browsing client's credits is spent. */
export function Cost({ credits }: { credits: Credits }): ReactNode {
  const { balance, provider, can } = credits
  const { workingClientId, browsingClient } = useCurrentUser()
  const buy = useBuyCreditsAction(workingClientId)
  if (balance > 0) {
    return (
      <Text size="sm">
        It costs 1 credit, and <strong>the balance is {countOf(balance, 'credit')}</strong>. The credit comes
        back if you revoke it before it is accepted.
      </Text>
    )
  }
  return (
    <Warning title={`${browsingClient.name} has no credits`}>
      <Stack gap="xs" align="flex-start">
        <Text size="sm">
          A phone credential costs 1 credit.{' '}
          {can.grant ? (
            "As one of the provider's staff, you can grant them yourself."
          ) : (
            <HowToGetMore provider={provider} />
          )}
        </Text>
        <ActionBar
          small
          actions={[{ ...grantAction(workingClientId, credits), label: 'Grant credits' }, buy]}
        />
      </Stack>
    </Warning>
  )
}
