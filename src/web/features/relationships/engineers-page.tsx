import type { ReactNode } from 'react'
import { Tools } from 'react-bootstrap-icons'
import { useCurrentUser } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { useGrantAccess } from './engineer-actions.ts'
import { RelationshipTable } from './public/relationship-table.tsx'

export function EngineersPage(): ReactNode {
  const { workingClientId } = useCurrentUser()
  const actions = [useGrantAccess()]
  return (
    <Page
      title="Installers"
      description="The firms that build and maintain your sites. Each site has one at most."
      actions={actions}
    >
      <Section flush>
        <RelationshipTable
          clientId={workingClientId}
          kind="engineer"
          empty={
            <EmptyState icon={Tools} title="No installer has access" actions={actions}>
              Appoint one to a site, and it can maintain the doors there without seeing your residents.
            </EmptyState>
          }
        />
      </Section>
    </Page>
  )
}
