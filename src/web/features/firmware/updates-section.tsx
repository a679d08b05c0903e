import { Progress, Stack } from '@mantine/core'
import type { ReactNode } from 'react'
import { CloudArrowDown, Cpu, XLg } from 'react-bootstrap-icons'
import { type FirmwareUpdate, firmwareApi } from '#contracts/firmware.ts'
import { UPDATE_FAILURE_LABELS, UPDATE_STATE_LABELS, type UpdateState } from '#domain/hardware/firmware.ts'
import type { Action } from '#kit/actions/action.ts'
import { confirmThen } from '#kit/actions/confirm.tsx'
import { call } from '#kit/api/call.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Detail, Mono } from '#kit/page/facts.tsx'
import { formatSize } from '#kit/page/file-facts.tsx'
import { countOf, formatInstant } from '#kit/page/format.ts'
import { Section } from '#kit/page/section.tsx'
import { StatusBadge, type Tone } from '#kit/page/status-badge.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { ChoiceFilter } from '#kit/table/filters.tsx'
import type { Selected } from '#kit/table/selection.ts'
import { DeviceCell } from './cells.tsx'

const TONES: Record<UpdateState, Tone> = {
  waiting: 'neutral',
  downloading: 'info',
  staged: 'info',
  installing: 'info',
  installed: 'good',
  failed: 'bad',
  cancelled: 'neutral',
}

function actionsFor({ ids, clear }: Selected, can = { install: true, cancel: true }): Action[] {
  const updates = countOf(ids.length, 'update')
  const input = { firmwareUpdateIds: ids }
  const install = (): void =>
    confirmThen({
      title: `Install ${updates}?`,
      body: 'Each device takes its firmware as soon as the image is staged and the device answers. Real hardware may restart. Updates that have already ended are left as they are.',
      confirmLabel: 'Install',
      doneLabel: 'Ordered',
      run: () => call(firmwareApi.install, input).then(clear),
    })
  const cancel = (): void =>
    confirmThen({
      title: `Cancel ${updates}?`,
      body: 'Each device keeps the firmware that it runs. One that has begun to install cannot be stopped.',
      confirmLabel: `Cancel ${updates}`,
      closeLabel: 'Go back',
      doneLabel: 'Cancelled',
      danger: true,
      run: () => call(firmwareApi.cancel, input).then(clear),
    })
  return [
    { label: 'Install', icon: Cpu, prominence: 'primary', allowed: can.install, run: install },
    { label: 'Cancel', icon: XLg, prominence: 'button', allowed: can.cancel, run: cancel },
  ]
}

/** Why it stands where it does, where the state alone does not say. */
function explain({ state, status, failure, install, can }: FirmwareUpdate): string | undefined {
  if (failure) return UPDATE_FAILURE_LABELS[failure]
  if (state === 'staged' && !install) return 'Checked, and ready to install'
  if ((can.cancel || state === 'installing') && status !== 'online')
    return 'It goes on when the device is back online'
  return undefined
}

function ProgressCell({ update }: { update: FirmwareUpdate }): ReactNode {
  const { state, deviceName, receivedBytes, byteCount } = update
  const explanation = explain(update)
  return (
    <Stack gap={4} align="flex-start">
      <StatusBadge tone={TONES[state]}>{UPDATE_STATE_LABELS[state]}</StatusBadge>
      {state === 'downloading' && (
        <>
          <Progress
            w={160}
            value={(100 * receivedBytes) / byteCount}
            aria-label={`Download for ${deviceName}`}
          />
          <Detail>
            {formatSize(receivedBytes)} of {formatSize(byteCount)}
          </Detail>
        </>
      )}
      {explanation && <Detail>{explanation}</Detail>}
    </Stack>
  )
}

export function UpdatesSection(): ReactNode {
  return (
    <Section title="Updates" flush>
      <DataTable
        name="updates"
        label="Updates"
        endpoint={firmwareApi.updates}
        exportable
        defaultSort="-createdAt"
        searchLabel="Search updates by device, UDN or site"
        filters={<ChoiceFilter name="state" label="Progress" options={UPDATE_STATE_LABELS} />}
        rowKey={(update) => update.firmwareUpdateId}
        rowMenu={({ firmwareUpdateId, deviceName, can }) => ({
          name: `the update of ${deviceName}`,
          actions: actionsFor({ ids: [firmwareUpdateId], clear() {} }, can),
        })}
        selectable={{ nameOf: (update) => `the update of ${update.deviceName}`, actions: actionsFor }}
        columns={[
          { title: 'Device', sort: 'deviceName', cell: (update) => <DeviceCell {...update} /> },
          {
            title: 'Version',
            tight: true,
            cell: ({ fromVersion, toVersion }) => (
              <span>
                {fromVersion && (
                  <>
                    <Mono>{fromVersion}</Mono> to{' '}
                  </>
                )}
                <Mono>{toVersion}</Mono>
              </span>
            ),
          },
          { title: 'Progress', cell: (update) => <ProgressCell update={update} /> },
          {
            title: 'Asked',
            sort: 'createdAt',
            minor: true,
            cell: ({ createdAt, timeZone, requestedBy }) => (
              <>
                <div>{formatInstant(createdAt, timeZone)}</div>
                <Detail>{requestedBy}</Detail>
              </>
            ),
          },
        ]}
        empty={
          <EmptyState icon={CloudArrowDown} title="No updates yet" withHelp>
            Select some devices below, and choose Stage firmware.
          </EmptyState>
        }
      />
    </Section>
  )
}
