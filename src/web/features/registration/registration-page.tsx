import type { ReactNode } from 'react'
import { clientApi } from '#contracts/clients.ts'
import { registrationApi } from '#contracts/registrations.ts'
import { missingDetailsOf } from '#domain/accounts/client-settings.ts'
import { HistorySection } from '#features/audit/public/history-section.tsx'
import { linesOf } from '#features/clients/public/address-text.ts'
import { ClientLink } from '#features/clients/public/client-link.tsx'
import { useApi, useLoaded } from '#kit/api/queries.ts'
import { useCan } from '#kit/api/session.ts'
import { EmailLink, PhoneLink } from '#kit/page/contact-links.tsx'
import { Fact, Facts } from '#kit/page/facts.tsx'
import { capitalise, formatInstant, listOf } from '#kit/page/format.ts'
import { Columns, Page } from '#kit/page/page.tsx'
import { QueryState } from '#kit/page/query-state.tsx'
import { Section } from '#kit/page/section.tsx'
import { kindLabelOf } from './kind-choice.tsx'
import { Progress } from './progress.tsx'
import { REGISTRATIONS_CRUMB, useRegistrationActions } from './registration-actions.ts'
import { RegistrationBadge } from './status.tsx'

export function RegistrationPage({ publicRegistrationId }: { publicRegistrationId: string }): ReactNode {
  const registration = useLoaded(registrationApi.get, { publicRegistrationId })
  const { clientId, clientName, trialEndsAt } = registration
  const actionsFor = useRegistrationActions()
  const seesClients = useCan()('CLIENT_READ', 'KMSUSER_USER')
  return (
    <Page
      title={clientName}
      crumbs={[REGISTRATIONS_CRUMB]}
      status={<RegistrationBadge status={registration.status} />}
      actions={actionsFor(registration)}
    >
      <Section title="Progress">
        <Progress registration={registration} />
      </Section>
      <Columns
        main={
          <Section title="Registration">
            <Facts>
              <Fact label="Client">
                <ClientLink clientId={clientId} name={clientName} />
              </Fact>
              <Fact label="Kind">{kindLabelOf(registration.isEngineer)}</Fact>
              <Fact label={registration.hasTrialEnded ? 'Trial ended' : 'Trial ends'}>
                {trialEndsAt && formatInstant(trialEndsAt)}
              </Fact>
              <Fact label="Registrant" otherwise="A user who has been deleted">
                {registration.registrantName}
              </Fact>
              <Fact label={registration.verifyDatetime ? 'E-mail, verified' : 'E-mail, not verified'} wide>
                <EmailLink address={registration.email} />
              </Fact>
              <Fact label="Staff notes" otherwise="None" wide>
                {registration.notes}
              </Fact>
            </Facts>
          </Section>
        }
        aside={seesClients && <WhatTheyGave clientId={clientId} />}
      />
      <HistorySection recordId={publicRegistrationId} clientId={registration.clientId} />
    </Page>
  )
}

function WhatTheyGave({ clientId }: { clientId: string }): ReactNode {
  return (
    <Section title="What they have given">
      <QueryState query={useApi(clientApi.get, { clientId })}>
        {(client) => (
          <Facts>
            <Fact label="Bio" wide>
              {client.bio}
            </Fact>
            <Fact label="Address" otherwise="None">
              {client.view !== 'public' &&
                client.addresses.map((address) => linesOf(address).join('\n')).join('\n\n')}
            </Fact>
            <Fact label="Phone">{client.phone && <PhoneLink number={client.phone} />}</Fact>
            <Fact label="Links" wide>
              {client.links.join('\n')}
            </Fact>
            <Fact label="Still to give" wide>
              {capitalise(listOf(missingDetailsOf(client)))}
            </Fact>
          </Facts>
        )}
      </QueryState>
    </Section>
  )
}
