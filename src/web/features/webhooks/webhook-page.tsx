import { Alert } from '@mantine/core'
import type { ReactNode } from 'react'
import { ExclamationTriangleFill } from 'react-bootstrap-icons'
import { labelOfType } from '#contracts/webhook-types.ts'
import { DELIVERY_KEPT_DAYS, GIVE_UP_DAYS, type Webhook, webhookApi } from '#contracts/webhooks.ts'
import { AreaLink } from '#features/areas/public/area-link.tsx'
import { HistorySection } from '#features/audit/public/history-section.tsx'
import { useRefreshEvery } from '#kit/api/polling.ts'
import { useLoaded } from '#kit/api/queries.ts'
import { Fact, Facts } from '#kit/page/facts.tsx'
import { formatInstant } from '#kit/page/format.ts'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { Warning } from '#kit/page/warning.tsx'
import { StateBadge } from './badges.tsx'
import { DeliveriesSection } from './deliveries-section.tsx'
import { webhookActions, webhookCrumbs } from './webhook-actions.tsx'

/** A busy webhook would flood a hub. */
const REFRESH_MS = 3000

function Trouble({ webhook: { stoppedAt, disabledBecause, failingSince } }: { webhook: Webhook }): ReactNode {
  const icon = <ExclamationTriangleFill aria-hidden />
  if (stoppedAt) {
    return (
      <Alert
        color={disabledBecause ? 'red' : 'yellow'}
        icon={icon}
        title={`Nothing has been sent since ${formatInstant(stoppedAt)}`}
      >
        {disabledBecause ?? 'It was paused'}. Messages wait for {DELIVERY_KEPT_DAYS} days, and can be sent
        when it is resumed.
      </Alert>
    )
  }
  if (!failingSince) return null
  return (
    <Warning icon={icon} title={`Every try has failed since ${formatInstant(failingSince)}`}>
      Lintel keeps trying, and disables it after {GIVE_UP_DAYS} days of this.
    </Warning>
  )
}

export function WebhookPage({ webhookId }: { webhookId: string }): ReactNode {
  const webhook = useLoaded(webhookApi.get, { webhookId })
  const { sites, lastDeliveredAt, oldSecretEndsAt } = webhook
  useRefreshEvery(REFRESH_MS, webhookApi.get, webhookApi.deliveries)
  return (
    <Page
      title={webhook.name}
      crumbs={webhookCrumbs()}
      status={<StateBadge state={webhook.state} />}
      actions={webhookActions(webhook)}
    >
      <Trouble webhook={webhook} />
      <Section title="Details">
        <Facts>
          <Fact label="Address" wide>
            <span style={{ overflowWrap: 'anywhere' }}>{webhook.url}</span>
          </Fact>
          <Fact label="Sends" wide>
            {webhook.types.map(labelOfType).join(', ')}
          </Fact>
          <Fact label="From">
            {sites?.length === 0 && 'Its sites have all gone'}
            {sites?.map(({ siteId, name }) => (
              <div key={siteId}>
                <AreaLink areaId={siteId} name={name} />
              </div>
            )) ?? 'Every site'}
          </Fact>
          <Fact label="With the rights of">{webhook.ownerName}</Fact>
          <Fact label="Last delivered" otherwise="Not yet">
            {lastDeliveredAt && formatInstant(lastDeliveredAt)}
          </Fact>
          {oldSecretEndsAt && (
            <Fact label="The old secret signs until">{formatInstant(oldSecretEndsAt)}</Fact>
          )}
        </Facts>
      </Section>
      <DeliveriesSection webhook={webhook} />
      <HistorySection recordId={webhookId} />
    </Page>
  )
}
