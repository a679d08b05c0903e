import { Flex } from '@mantine/core'
import type { ReactNode } from 'react'
import { activationApi } from '#contracts/activations.ts'
import { personApi } from '#contracts/people.ts'
import { describeValidity } from '#domain/time/validity.ts'
import { ActivationTable } from '#features/activations/public/activation-table.tsx'
import { AreaLink } from '#features/areas/public/area-link.tsx'
import { HistorySection } from '#features/audit/public/history-section.tsx'
import { CustomFacts } from '#features/custom-fields/public/custom-facts.tsx'
import { EventsSection } from '#features/events/public/events-section.tsx'
import { FobsSection } from '#features/fobs/public/fob-table.tsx'
import { PersonsPhonesSection } from '#features/phones/public/phone-sections.tsx'
import { LinkedUserFact } from '#features/user-links/public/linked-records.tsx'
import { useLoaded } from '#kit/api/queries.ts'
import { EmailLink, PhoneLink } from '#kit/page/contact-links.tsx'
import { Fact, Facts } from '#kit/page/facts.tsx'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { ConsentsSection } from './consents-section.tsx'
import { personCrumbs, usePersonActions } from './person-actions.ts'
import { PersonPicture } from './person-picture.tsx'
import { ValidityBadge } from './public/validity.tsx'

export function PersonPage({ personId }: { personId: string }): ReactNode {
  const person = useLoaded(personApi.get, { personId })
  const actionsFor = usePersonActions()
  return (
    <Page
      title={person.title ? `${person.title} ${person.name}` : person.name}
      crumbs={personCrumbs()}
      status={<ValidityBadge state={person.validityState} />}
      description={person.homeName}
      actions={actionsFor(person)}
    >
      <Section title="Details">
        <Flex gap="lg" direction={{ base: 'column', sm: 'row' }}>
          <PersonPicture person={person} />
          <div style={{ flex: 1, minWidth: 0 }}>
            <Facts>
              <Fact label="E-mail" otherwise="None" wide>
                {person.email && <EmailLink address={person.email} />}
              </Fact>
              <Fact label="Mobile" otherwise="None">
                {person.mobile && <PhoneLink number={person.mobile} />}
              </Fact>
              <Fact label="Phone">{person.phone && <PhoneLink number={person.phone} />}</Fact>
              <Fact label="Company">{person.company}</Fact>
              <Fact label="Department">{person.department}</Fact>
              <Fact label="External ID">{person.externalId}</Fact>
              <Fact label="Valid">{describeValidity(person)}</Fact>
              <Fact label="Belongs to">{person.belongsTo}</Fact>
              <Fact label="Owning site">
                {person.siteName && <AreaLink areaId={person.siteId} name={person.siteName} />}
              </Fact>
              <LinkedUserFact personId={personId} />
              <CustomFacts of="person" values={person.customValues} />
            </Facts>
          </div>
        </Flex>
      </Section>
      <FobsSection title="Fobs" fixed={{ personId }} empty={`${person.firstName} has no fob yet`} />
      <PersonsPhonesSection person={person} />
      <Section
        title="Activations"
        description={`These apply to every fob that ${person.firstName} holds. Each fob can also have its own.`}
        flush
      >
        <ActivationTable
          of="person"
          endpoint={activationApi.listForPerson}
          fixed={{ personId }}
          empty={`${person.firstName} is not in any group`}
        />
      </Section>
      <ConsentsSection person={person} />
      <EventsSection fixed={{ personId }} />
      <HistorySection recordId={personId} />
    </Page>
  )
}
