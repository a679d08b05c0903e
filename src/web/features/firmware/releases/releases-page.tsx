import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { ArrowUpCircle, FileEarmarkBinary, Upload, XOctagon } from 'react-bootstrap-icons'
import { type FirmwareRelease, releaseApi } from '#contracts/firmware-releases.ts'
import { DEVICE_TYPE_NAMES, DEVICE_TYPES, type DeviceType } from '#domain/hardware/device-types.ts'
import { CHANNEL_LABELS, channelsAfter } from '#domain/hardware/firmware.ts'
import { nameOfRelease } from '#domain/hardware/firmware-header.ts'
import type { Action } from '#kit/actions/action.ts'
import { confirmThen } from '#kit/actions/confirm.tsx'
import { downloadAction } from '#kit/actions/download.ts'
import { ApiError } from '#kit/api/api-error.ts'
import { call, urlOf } from '#kit/api/call.ts'
import { useRequiredAccess } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Detail, Mono } from '#kit/page/facts.tsx'
import { Checksum, formatSize } from '#kit/page/file-facts.tsx'
import { formatInstant, formatNumber } from '#kit/page/format.ts'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { StatusBadge } from '#kit/page/status-badge.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { ChoiceFilter } from '#kit/table/filters.tsx'
import { ChannelBadge } from '../cells.tsx'
import { AUDIENCES, openPublishing, openWithdrawal } from './release-dialogs.tsx'

const CRUMBS = [{ label: 'Firmware', link: linkOptions({ to: '/vendor/firmware' }) }]

export function publishAction(deviceType: DeviceType | null): Action {
  return {
    label: 'Publish firmware',
    icon: Upload,
    prominence: 'primary',
    run: () => openPublishing(deviceType),
  }
}

function actionsOf(release: FirmwareRelease): Action[] {
  const { firmwareImageId } = release
  const allowed = release.withdrawnAt === null
  const promotions = channelsAfter(release.channel).map((channel) => ({
    label: `Promote to ${CHANNEL_LABELS[channel]}`,
    icon: ArrowUpCircle,
    allowed,
    run: () =>
      confirmThen({
        title: `Promote ${nameOfRelease(release)} to ${CHANNEL_LABELS[channel]}?`,
        body: `It will be offered to ${AUDIENCES[channel]}. Only withdrawing it takes that back.`,
        confirmLabel: 'Promote',
        doneLabel: 'Promoted',
        run: () => call(releaseApi.promote, { firmwareImageId, channel }),
      }),
  }))
  return [
    ...promotions,
    downloadAction(urlOf(releaseApi.file, { firmwareImageId })),
    { label: 'Withdraw', icon: XOctagon, danger: true, allowed, run: () => openWithdrawal(release) },
  ]
}

function StandingCell({ channel, withdrawnAt, withdrawalReason }: FirmwareRelease): ReactNode {
  if (!withdrawnAt) return <ChannelBadge channel={channel} />
  return (
    <>
      <StatusBadge tone="bad">Withdrawn</StatusBadge>
      <Detail>
        {formatInstant(withdrawnAt)}: {withdrawalReason}
      </Detail>
    </>
  )
}

export function ReleasesPage({ typeName }: { typeName: string }): ReactNode {
  useRequiredAccess(releaseApi.list.access)
  const deviceType = DEVICE_TYPE_NAMES.find((it) => it === typeName.toLowerCase())
  if (!deviceType) throw new ApiError(404, 'Device type not found')
  return (
    <Page
      title={`${DEVICE_TYPES[deviceType].label} firmware`}
      crumbs={CRUMBS}
      actions={[publishAction(deviceType)]}
    >
      <Section flush>
        <DataTable
          label="Versions"
          endpoint={releaseApi.list}
          fixed={{ deviceType }}
          exportable
          defaultSort="-firmwareVersion"
          searchLabel="Search version, notes, checksum"
          filters={
            <>
              <ChoiceFilter name="channel" label="Channel" options={CHANNEL_LABELS} />
              <ChoiceFilter
                name="withdrawn"
                label="State"
                options={{ false: 'On offer', true: 'Withdrawn' }}
              />
            </>
          }
          rowKey={(release) => release.firmwareImageId}
          rowMenu={(release) => ({ name: release.firmwareVersion, actions: actionsOf(release) })}
          columns={[
            {
              title: 'Version',
              sort: 'firmwareVersion',
              tight: true,
              cell: (it) => <Mono>{it.firmwareVersion}</Mono>,
            },
            { title: 'Channel', cell: (it) => <StandingCell {...it} /> },
            { title: 'What has changed', cell: (it) => it.notes },
            { title: 'Devices', cell: (it) => formatNumber(it.runningCount) },
            { title: 'Size', minor: true, tight: true, cell: (it) => formatSize(it.byteCount) },
            { title: 'SHA-256', tight: true, cell: ({ sha256 }) => <Checksum sha256={sha256} /> },
            {
              title: 'Published',
              sort: 'createdAt',
              minor: true,
              tight: true,
              cell: (it) => formatInstant(it.createdAt),
            },
          ]}
          empty={
            <EmptyState icon={FileEarmarkBinary} title="No firmware yet" withHelp>
              Choose Publish firmware to add the first version.
            </EmptyState>
          }
        />
      </Section>
    </Page>
  )
}
