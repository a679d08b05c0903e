import type { ReactNode } from 'react'
import { apiKeyApi, KEY_PREFIX } from '#contracts/api-keys.ts'
import { formatLocalDate } from '#domain/time/validity.ts'
import { HistorySection } from '#features/audit/public/history-section.tsx'
import { PermissionSummary } from '#features/features/public/permission-summary.tsx'
import { useLoaded } from '#kit/api/queries.ts'
import { Fact, Facts, Mono } from '#kit/page/facts.tsx'
import { formatInstant, formatNumber } from '#kit/page/format.ts'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { Warning } from '#kit/page/warning.tsx'
import { apiKeyCrumbs, useApiKeyActions } from './api-key-actions.tsx'
import { describeSites, KeyState } from './key-words.tsx'

export function ApiKeyPage({ apiKeyId }: { apiKeyId: string }): ReactNode {
  const key = useLoaded(apiKeyApi.get, { apiKeyId })
  const actionsFor = useApiKeyActions()
  const { dormantPermissions: dormant } = key
  return (
    <Page
      title={key.name}
      crumbs={apiKeyCrumbs()}
      status={<KeyState state={key.state} />}
      actions={actionsFor(key)}
    >
      {key.obstacle && (
        <Warning title="This key does not work">
          {key.obstacle}. Edit it, replace its secret to make it yours, or revoke it.
        </Warning>
      )}
      <Section title="Details">
        <Facts>
          <Fact label="Secret" otherwise="None">
            {key.secretEnding && <Mono>{`${KEY_PREFIX}…${key.secretEnding}`}</Mono>}
          </Fact>
          <Fact label="Owner">{key.ownerName}</Fact>
          <Fact label="Sites">{describeSites(key)}</Fact>
          <Fact label="Last used" otherwise="Never">
            {key.lastUsedAt && formatInstant(key.lastUsedAt)}
          </Fact>
          <Fact label="Valid to" otherwise="No end">
            {key.validTo && formatLocalDate(key.validTo)}
          </Fact>
          <Fact label="Requests a minute">{formatNumber(key.requestsPerMinute)}</Fact>
          <Fact label="Created">{formatInstant(key.createdAt)}</Fact>
        </Facts>
      </Section>
      <Section title="Permissions">
        <PermissionSummary permissions={key.permissions.filter((it) => !dormant.includes(it))} none="None." />
      </Section>
      {dormant.length > 0 && (
        <Section
          title="Dormant permissions"
          description="It cannot use these, as its owner no longer has them."
        >
          <PermissionSummary permissions={dormant} none="None." />
        </Section>
      )}
      <HistorySection recordId={apiKeyId} />
    </Page>
  )
}
