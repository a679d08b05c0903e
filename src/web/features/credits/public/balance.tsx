import { Text } from '@mantine/core'
import type { ReactNode } from 'react'
import type { Credits } from '#contracts/credits.ts'
import { toClient } from '#features/clients/public/client-link.tsx'
import { useCurrentUser } from '#kit/api/session.ts'
import { EmailLink, PhoneLink } from '#kit/page/contact-links.tsx'
import { countOf } from '#kit/page/format.ts'
import { TextLink } from '#kit/page/links.tsx'
import { Warning } from '#kit/page/warning.tsx'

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
export function Cost({ credits: { balance, provider, can } }: { credits: Credits }): ReactNode {
  const { workingClientId, browsingClient } = useCurrentUser()
  if (balance > 0) {
    return (
      <Text size="sm">
        It costs 1 credit, and <strong>the balance is {countOf(balance, 'credit')}</strong>. The credit comes
        back if you revoke it before it is accepted.
      </Text>
    )
  }
  return (
    <Warning title="There are no credits left">
      <Text size="sm">
        A phone credential costs 1 credit.{' '}
        {can.grant ? (
          <>
            You can grant some on the page of{' '}
            <TextLink {...toClient(workingClientId)}>{browsingClient.name}</TextLink>.
          </>
        ) : (
          <HowToGetMore provider={provider} />
        )}
      </Text>
    </Warning>
  )
}
