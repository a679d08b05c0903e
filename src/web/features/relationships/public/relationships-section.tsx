import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { Briefcase, PersonWorkspace, ShieldCheck, Tools } from 'react-bootstrap-icons'
import type { WayIn } from '#contracts/reach.ts'
import type { Action } from '#kit/actions/action.ts'
import { useCan, useCurrentUser } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Section } from '#kit/page/section.tsx'
import { HandOverSection } from '../hand-over-section.tsx'
import { RelationshipTable } from './relationship-table.tsx'

/** For a client's page. `wayIn` is how the user reaches that client. */
export function RelationshipsSection({ clientId, wayIn }: { clientId: string; wayIn: WayIn }): ReactNode {
  const can = useCan()
  const isBrowsed = useCurrentUser().workingClientId === clientId
  if (wayIn === 'setting-up') return <HandOverSection clientId={clientId} />
  if (wayIn === 'engineer' || wayIn === 'contractor' || !can('RELATIONSHIP_READ')) return null

  const params = { clientId }
  const button = { prominence: 'button', allowed: isBrowsed && can('RELATIONSHIP_ADD') } as const
  const actions: Action[] = [
    {
      ...button,
      label: 'Installers',
      icon: Tools,
      link: linkOptions({ to: '/configuration/client/$clientId/edit-engineer-relationships', params }),
    },
    {
      ...button,
      label: 'Managers',
      icon: PersonWorkspace,
      link: linkOptions({ to: '/configuration/client/$clientId/edit-managing-relationships', params }),
    },
    {
      ...button,
      label: 'Contractors',
      icon: Briefcase,
      link: linkOptions({ to: '/configuration/client/$clientId/edit-contractor-relationships', params }),
    },
  ]
  return (
    <Section
      title="Who else has access"
      description={!isBrowsed && 'Switch to this client to change these.'}
      actions={actions}
      flush
    >
      <RelationshipTable
        name="access"
        clientId={clientId}
        empty={
          <EmptyState icon={ShieldCheck} title="No other organisation has access">
            The provider's staff can always look in, and each visit shows in the audit log.
          </EmptyState>
        }
      />
    </Section>
  )
}
