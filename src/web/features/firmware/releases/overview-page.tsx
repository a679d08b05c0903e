import { Group } from '@mantine/core'
import type { ReactNode } from 'react'
import { type FirmwareLine, releaseApi } from '#contracts/firmware-releases.ts'
import { DEVICE_TYPE_LABELS } from '#domain/hardware/device-types.ts'
import { CHANNEL_LABELS, CHANNELS } from '#domain/hardware/firmware.ts'
import { useLoaded } from '#kit/api/queries.ts'
import { useRequiredAccess } from '#kit/api/session.ts'
import { Mono, Muted } from '#kit/page/facts.tsx'
import { formatNumber } from '#kit/page/format.ts'
import { TextLink } from '#kit/page/links.tsx'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { StatusBadge } from '#kit/page/status-badge.tsx'
import { type Column, Rows } from '#kit/table/rows.tsx'
import { BetaSection } from './beta-section.tsx'
import { publishAction } from './releases-page.tsx'

const COLUMNS: Column<FirmwareLine>[] = [
  {
    title: 'Type',
    cell: ({ deviceType }) => (
      <TextLink to="/vendor/firmware/$deviceType" params={{ deviceType }}>
        {DEVICE_TYPE_LABELS[deviceType]}
      </TextLink>
    ),
  },
  ...CHANNELS.toReversed().map(
    (channel): Column<FirmwareLine> => ({
      title: CHANNEL_LABELS[channel],
      tight: true,
      cell: ({ latest }) =>
        latest[channel] ? <Mono>{latest[channel]}</Mono> : channel === 'stable' && <Muted>None</Muted>,
    }),
  ),
  {
    title: 'Devices',
    cell: ({ deviceCount, onWithdrawnCount }) => (
      <Group gap="xs">
        {formatNumber(deviceCount)}
        {onWithdrawnCount > 0 && (
          <StatusBadge tone="bad">{`${formatNumber(onWithdrawnCount)} on withdrawn firmware`}</StatusBadge>
        )}
      </Group>
    ),
  },
]

export function FirmwareOverviewPage(): ReactNode {
  useRequiredAccess(releaseApi.overview.access)
  const lines = useLoaded(releaseApi.overview, {})
  return (
    <Page
      title="Firmware"
      description="The latest version in each channel, for each type of device."
      actions={[publishAction(null)]}
    >
      <Section flush>
        <Rows label="Types of device" columns={COLUMNS} rows={lines} rowKey={(line) => line.deviceType} />
      </Section>
      <BetaSection />
    </Page>
  )
}
