import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { Pencil } from 'react-bootstrap-icons'
import { accountApi } from '#contracts/account.ts'
import { formatPhoneNumber } from '#domain/identifiers/phone-number.ts'
import { OwnWaysIn } from '#features/sign-on/public/own-ways-in.tsx'
import { useLoaded } from '#kit/api/queries.ts'
import { Fact, Facts } from '#kit/page/facts.tsx'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { SecuritySection } from './security-section.tsx'
import { SessionsSection } from './sessions-section.tsx'

export function AccountPage(): ReactNode {
  const account = useLoaded(accountApi.get, {})
  const { username, client, smsNumber, groups, sites } = account
  return (
    <Page title="My account" description={`Signed in as ${username}, of ${client.name}.`}>
      <Section
        title="Details"
        actions={[
          { label: 'Edit', icon: Pencil, prominence: 'button', link: linkOptions({ to: '/account/edit' }) },
        ]}
      >
        <Facts>
          <Fact label="First name" otherwise="None">
            {account.firstName}
          </Fact>
          <Fact label="Surname" otherwise="None">
            {account.surname}
          </Fact>
          <Fact label="Display name">{account.displayName}</Fact>
          <Fact label="E-mail" otherwise="None, so you cannot reset a forgotten password">
            {account.email}
          </Fact>
          <Fact label="SMS number" otherwise="None">
            {smsNumber && formatPhoneNumber(smsNumber)}
          </Fact>
        </Facts>
      </Section>
      <SecuritySection account={account} />
      <OwnWaysIn />
      <Section title="Groups and limits" description="An administrator of your client decides these.">
        <Facts>
          <Fact label="Client">{client.name}</Fact>
          <Fact label="User groups" otherwise="None">
            {groups.join(', ')}
          </Fact>
          <Fact label="Sites">{sites ? `Only ${sites.join(', ')}` : 'Every site'}</Fact>
        </Facts>
      </Section>
      <SessionsSection />
    </Page>
  )
}
