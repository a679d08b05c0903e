import { Alert, Paper, Stack } from '@mantine/core'
import { linkOptions } from '@tanstack/react-router'
import { type ReactNode, useState } from 'react'
import { Briefcase, type Icon, Pencil, PersonWorkspace, Tools } from 'react-bootstrap-icons'
import { clientApi } from '#contracts/clients.ts'
import type { RelationshipKind } from '#contracts/reach.ts'
import type { Relationship } from '#contracts/relationships.ts'
import { ActionBar } from '#kit/actions/action-bar.tsx'
import { useLoaded } from '#kit/api/queries.ts'
import { useCan, useCurrentUser } from '#kit/api/session.ts'
import { FormFrame } from '#kit/form/form-frame.tsx'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { useGrantAccess } from './engineer-actions.ts'
import { ContractorsGroupsForm, LetInForm } from './let-in-forms.tsx'
import { RelationshipTable } from './public/relationship-table.tsx'

const KINDS: Record<RelationshipKind, { title: string; icon: Icon; description: string }> = {
  managing: {
    title: 'Managers',
    icon: PersonWorkspace,
    description:
      'A manager runs the whole account, residents and users included. It cannot let others in, or delete the account.',
  },
  engineer: {
    title: 'Installers',
    icon: Tools,
    description: 'An installer builds and maintains the sites that it is appointed to.',
  },
  contractor: {
    title: 'Contractors',
    icon: Briefcase,
    description:
      'A contractor looks after its own people and fobs, in the groups that you name, and sees nothing else.',
  },
}

export function EditRelationships({
  clientId,
  kind,
}: {
  clientId: string
  kind: RelationshipKind
}): ReactNode {
  const { name } = useLoaded(clientApi.get, { clientId })
  const isBrowsed = useCurrentUser().workingClientId === clientId
  const mayAdd = useCan()('RELATIONSHIP_ADD') && isBrowsed
  const grant = useGrantAccess()
  const [editing, setEditing] = useState<Relationship>()
  const { title, icon, description } = KINDS[kind]
  const crumbs = [
    { label: name, link: linkOptions({ to: '/configuration/client/$clientId', params: { clientId } }) },
  ]

  return (
    <FormFrame wide title={`${title} of ${name}`} description={description} crumbs={crumbs}>
      <Stack>
        <Paper withBorder style={{ overflow: 'hidden' }}>
          <RelationshipTable
            name={kind}
            clientId={clientId}
            kind={kind}
            moreActions={(row) => [
              {
                label: 'Change groups',
                icon: Pencil,
                allowed: kind === 'contractor' && row.can.edit,
                run: () => setEditing(row),
              },
            ]}
            empty={<EmptyState icon={icon} title={`No ${title.toLowerCase()}`} />}
          />
        </Paper>
        {!isBrowsed && <Alert>Switch to {name} to change these.</Alert>}
        {editing && (
          <ContractorsGroupsForm
            key={editing.relationshipId}
            contractor={editing}
            onDone={() => setEditing(undefined)}
          />
        )}
        {mayAdd &&
          !editing &&
          (kind === 'engineer' ? <ActionBar actions={[grant]} /> : <LetInForm kind={kind} />)}
      </Stack>
    </FormFrame>
  )
}
