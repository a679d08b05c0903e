import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { Link45deg } from 'react-bootstrap-icons'
import { userLinkApi } from '#contracts/user-links.ts'
import { AlertPersonLink } from '#features/alert-people/public/alert-person-link.tsx'
import { PersonLink } from '#features/people/public/person-link.tsx'
import type { Action } from '#kit/actions/action.ts'
import { addAction } from '#kit/actions/usual-actions.ts'
import { useRequiredAccess } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { formatInstant } from '#kit/page/format.ts'
import { TextLink } from '#kit/page/links.tsx'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { linkActions, nameOfLink, toLink, useCanAddLink } from './user-link-actions.ts'

export function UserLinksPage(): ReactNode {
  useRequiredAccess(userLinkApi.list.access)
  const actions: Action[] = [
    addAction('Add a link', useCanAddLink(), linkOptions({ to: '/settings/user-link/create' })),
  ]
  return (
    <Page
      title="User links"
      description="A link says that a user who signs in, a person who holds fobs and an alert person are the same human. It grants nothing."
      actions={actions}
    >
      <Section flush>
        <DataTable
          label="User links"
          endpoint={userLinkApi.list}
          exportable
          defaultSort="userName"
          searchLabel="Search by name or e-mail"
          rowKey={(link) => link.userLinkId}
          rowMenu={(link) => ({ name: nameOfLink(link), actions: linkActions(link) })}
          columns={[
            {
              title: 'User',
              sort: 'userName',
              cell: (link) => <TextLink {...toLink(link.userLinkId)}>{link.userName}</TextLink>,
            },
            { title: 'E-mail', minor: true, cell: (link) => link.userEmail },
            {
              title: 'Person',
              sort: 'personName',
              cell: (link) => link.personId && <PersonLink personId={link.personId} name={link.personName} />,
            },
            {
              title: 'Alert person',
              cell: ({ alertPersonId, alertPersonName }) =>
                alertPersonId && <AlertPersonLink alertPersonId={alertPersonId} name={alertPersonName} />,
            },
            {
              title: 'Linked',
              sort: 'createdAt',
              tight: true,
              cell: (link) => formatInstant(link.createdAt),
            },
          ]}
          empty={
            <EmptyState icon={Link45deg} title="No links yet" actions={actions}>
              Link staff who both sign in and carry a fob. When one leaves, their user's page then leads to
              their fobs.
            </EmptyState>
          }
        />
      </Section>
    </Page>
  )
}
