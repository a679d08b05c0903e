import { Text } from '@mantine/core'
import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { Broadcast } from 'react-bootstrap-icons'
import { labelOfType } from '#contracts/webhook-types.ts'
import { WEBHOOK_STATE_LABELS, type Webhook, webhookApi } from '#contracts/webhooks.ts'
import type { Action } from '#kit/actions/action.ts'
import { addAction } from '#kit/actions/usual-actions.ts'
import { useCan } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Muted } from '#kit/page/facts.tsx'
import { formatInstant } from '#kit/page/format.ts'
import { TextLink } from '#kit/page/links.tsx'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { ChoiceFilter } from '#kit/table/filters.tsx'
import { StateBadge } from './badges.tsx'
import { toWebhook, webhookActions } from './webhook-actions.tsx'

const TYPES_NAMED = 2

function typesInWords({ types }: Webhook): string {
  const named = types.slice(0, TYPES_NAMED).map(labelOfType).join(', ')
  return types.length > TYPES_NAMED ? `${named} and ${types.length - TYPES_NAMED} more` : named
}

function sitesInWords({ sites }: Webhook): string {
  if (!sites) return 'Every site'
  return sites.map(({ name }) => name).join(', ') || 'None that are left'
}

export function WebhooksPage(): ReactNode {
  const add: Action = addAction(
    'Add a webhook',
    useCan()('WEBHOOK_ADD'),
    linkOptions({ to: '/settings/webhook/create' }),
  )
  return (
    <Page
      title="Webhooks"
      description="Tell another system of alarms, events and changes as they happen."
      actions={[add]}
    >
      <Section flush>
        <DataTable
          label="Webhooks"
          endpoint={webhookApi.list}
          exportable
          defaultSort="name"
          searchLabel="Search name, address, owner"
          filters={<ChoiceFilter name="state" label="State" options={WEBHOOK_STATE_LABELS} />}
          rowKey={(row) => row.webhookId}
          rowMenu={(row) => ({ name: row.name, actions: webhookActions(row) })}
          columns={[
            {
              title: 'Name',
              sort: 'name',
              cell: (row) => (
                <>
                  <TextLink {...toWebhook(row.webhookId)}>{row.name}</TextLink>
                  <Text size="sm" c="dimmed" fw={400} style={{ overflowWrap: 'anywhere' }}>
                    {new URL(row.url).host}
                  </Text>
                </>
              ),
            },
            { title: 'State', tight: true, cell: (row) => <StateBadge state={row.state} /> },
            { title: 'Sends', cell: typesInWords },
            { title: 'From', cell: sitesInWords },
            {
              title: 'Last delivered',
              tight: true,
              cell: (row) =>
                row.lastDeliveredAt ? formatInstant(row.lastDeliveredAt) : <Muted>Not yet</Muted>,
            },
          ]}
          empty={
            <EmptyState icon={Broadcast} title="No webhooks" actions={[add]}>
              Add one so that your housing system or monitoring centre hears of every alarm. Its supplier will
              give you the address.
            </EmptyState>
          }
        />
      </Section>
    </Page>
  )
}
