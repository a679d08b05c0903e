import { Group, Stack, Text, UnstyledButton } from '@mantine/core'
import type { ReactNode } from 'react'
import { Buildings, ChevronRight } from 'react-bootstrap-icons'
import { type InstallersSite, installerAppApi } from '#contracts/installer-app.ts'
import { CONCERN_LABELS } from '#domain/hardware/concerns.ts'
import { FAULTS } from '#domain/hardware/health.ts'
import { CONCERN_LOOKS } from '#features/maintenance/public/concern-looks.ts'
import { useRefreshEvery } from '#kit/api/polling.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { countOf, formatNumber } from '#kit/page/format.ts'
import type { Destination } from '#kit/page/links.tsx'
import { Section } from '#kit/page/section.tsx'
import { StatusBadge } from '#kit/page/status-badge.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import classes from './installer-app.module.css'
import { useOpenIn } from './use-open-in.ts'

/** Other clients' devices send no hint. */
const POLL_MS = 15_000

interface SiteListProps {
  /** Leaves out the sites of other clients. */
  clientId?: string | undefined
  leadsTo(this: void, site: InstallersSite): Destination
}

export function SiteList({ clientId, leadsTo }: SiteListProps): ReactNode {
  const { openIn, modal } = useOpenIn()
  useRefreshEvery(POLL_MS, installerAppApi.sites)
  return (
    <Section flush>
      <DataTable
        label="Sites"
        endpoint={installerAppApi.sites}
        fixed={{ clientId }}
        defaultSort="attention"
        searchLabel="Search site, address or client"
        rowKey={(site) => site.siteId}
        columns={[]}
        tiles={(sites) => (
          <ul aria-label="Sites" className={classes.list}>
            {sites.map((site) => (
              <li key={site.siteId}>
                <SiteRow site={site} onOpen={() => openIn(site, leadsTo(site))} />
              </li>
            ))}
          </ul>
        )}
        empty={
          <EmptyState icon={Buildings} title="No sites yet">
            A site appears here when its owner appoints your firm to it, or when you add it for a customer
            that you are setting up.
          </EmptyState>
        }
      />
      {modal}
    </Section>
  )
}

function SiteRow({ site, onOpen }: { site: InstallersSite; onOpen(this: void): void }): ReactNode {
  return (
    <UnstyledButton className={classes.row} onClick={onOpen}>
      <Stack component="span" gap={4} flex={1}>
        <Text span fw={600}>
          {site.name}
        </Text>
        <Text span size="sm" c="dimmed">
          {[site.clientName, ...(site.address?.split('\n').slice(-1) ?? [])].join(' · ')}
        </Text>
        <Group component="span" gap={4}>
          <SiteBadges {...site} />
        </Group>
      </Stack>
      <ChevronRight aria-hidden />
    </UnstyledButton>
  )
}

function SiteBadges({ deviceCount, concerns }: InstallersSite): ReactNode {
  if (deviceCount === 0) return <StatusBadge tone="neutral">No hardware yet</StatusBadge>
  const shown = [...FAULTS, 'never-connected' as const].filter((concern) => concerns[concern] > 0)
  if (shown.length === 0)
    return <StatusBadge tone="good">{countOf(deviceCount, 'device')}, no faults</StatusBadge>
  return shown.map((concern) => (
    <StatusBadge key={concern} tone={CONCERN_LOOKS[concern].tone}>
      {CONCERN_LABELS[concern]}: {formatNumber(concerns[concern])}
    </StatusBadge>
  ))
}
