import { Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { engineerApi, type SiteEngineer } from '#contracts/relationships.ts'
import { describeValidity } from '#domain/time/validity.ts'
import { useApi } from '#kit/api/queries.ts'
import { useCurrentUser } from '#kit/api/session.ts'
import { Fact, Facts } from '#kit/page/facts.tsx'
import { RecordLink } from '#kit/page/record-link.tsx'
import { Section } from '#kit/page/section.tsx'
import { AppointmentBadge } from '../appointment-badge.tsx'
import { ContactFacts } from '../contact-facts.tsx'
import { toEngineer, useAppointmentActions, useGrantAccess } from '../engineer-actions.ts'

/** Whom to ring about a site, for its page. */
export function SiteInstaller({ siteId }: { siteId: string }): ReactNode {
  const { data } = useApi(engineerApi.ofArea, { areaId: siteId })
  const grant = useGrantAccess({ siteId })
  const { wayIn, browsingClient } = useCurrentUser()
  if (data?.engineer) return <Appointed engineer={data.engineer} />
  if (!data || wayIn === 'setting-up' || browsingClient.isEngineer) return null
  return (
    <Section title="Installer" actions={[{ ...grant, label: 'Appoint', prominence: 'button' }]}>
      <Text size="sm" c="dimmed">
        No installer has access to this site.
      </Text>
    </Section>
  )
}

function Appointed({ engineer }: { engineer: SiteEngineer }): ReactNode {
  const actionsFor = useAppointmentActions(engineer.name)
  return (
    <Section title="Installer" actions={actionsFor(engineer)}>
      <Facts>
        <Fact label="Name">
          <RecordLink needs="RELATIONSHIP_READ" name={engineer.name} link={toEngineer(engineer.engineerId)} />
        </Fact>
        <ContactFacts {...engineer} />
        <Fact label="Appointed">
          {describeValidity({ validFrom: engineer.startDate, validTo: engineer.endDate })}{' '}
          {engineer.state !== 'current' && <AppointmentBadge state={engineer.state} />}
        </Fact>
      </Facts>
    </Section>
  )
}
