import { Alert } from '@mantine/core'
import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { Book, Key } from 'react-bootstrap-icons'
import { apiKeyApi } from '#contracts/api-keys.ts'
import { formatLocalDate } from '#domain/time/validity.ts'
import type { Action } from '#kit/actions/action.ts'
import { addAction } from '#kit/actions/usual-actions.ts'
import { useCan, useCurrentUser } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Muted } from '#kit/page/facts.tsx'
import { formatInstant } from '#kit/page/format.ts'
import { TextLink } from '#kit/page/links.tsx'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { toApiKey, useApiKeyActions } from './api-key-actions.tsx'
import { describeSites, KeyState } from './key-words.tsx'

export function ApiKeysPage(): ReactNode {
  const can = useCan()
  const isVisitingStaff = useCurrentUser().wayIn === 'staff'
  const actionsFor = useApiKeyActions()
  const actions: Action[] = [
    addAction(
      'Add an API key',
      can('APIKEY_ADD') && !isVisitingStaff,
      linkOptions({ to: '/settings/api-key/create' }),
    ),
    {
      label: 'API reference',
      icon: Book,
      prominence: 'button',
      link: linkOptions({ to: '/settings/api-reference' }),
    },
  ]
  return (
    <Page
      title="API keys"
      description="A key lets another program, such as a housing system, work in this account."
      actions={actions}
    >
      {isVisitingStaff && (
        <Alert>
          You are here as the provider's staff. A client's keys are made by its own users or its manager.
        </Alert>
      )}
      <Section flush>
        <DataTable
          label="API keys"
          endpoint={apiKeyApi.list}
          exportable
          defaultSort="name"
          searchLabel="Search by name or owner"
          rowKey={(key) => key.apiKeyId}
          rowMenu={(key) => ({ name: key.name, actions: actionsFor(key) })}
          columns={[
            {
              title: 'Name',
              sort: 'name',
              cell: (key) => <TextLink {...toApiKey(key.apiKeyId)}>{key.name}</TextLink>,
            },
            { title: 'State', tight: true, cell: (key) => <KeyState state={key.state} /> },
            { title: 'Owner', minor: true, cell: (key) => key.ownerName },
            { title: 'Sites', minor: true, cell: describeSites },
            {
              title: 'Last used',
              sort: 'lastUsedAt',
              tight: true,
              cell: (key) => (key.lastUsedAt ? formatInstant(key.lastUsedAt) : <Muted>Never</Muted>),
            },
            {
              title: 'Valid to',
              sort: 'validTo',
              tight: true,
              cell: (key) => (key.validTo ? formatLocalDate(key.validTo) : <Muted>No end</Muted>),
            },
          ]}
          empty={
            <EmptyState icon={Key} title="No API keys yet" actions={actions}>
              Make one for each program, with only the permissions that it needs.
            </EmptyState>
          }
        />
      </Section>
    </Page>
  )
}
