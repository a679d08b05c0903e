import { type ReactNode, useState } from 'react'
import { CloudArrowDown, Cpu } from 'react-bootstrap-icons'
import { type FirmwareDevice, firmwareApi } from '#contracts/firmware.ts'
import { DEVICE_TYPE_LABELS } from '#domain/hardware/device-types.ts'
import { HealthBadges } from '#features/devices/public/health-badges.tsx'
import type { Action } from '#kit/actions/action.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Detail, Mono, Muted } from '#kit/page/facts.tsx'
import { Section } from '#kit/page/section.tsx'
import { StatusBadge } from '#kit/page/status-badge.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { ChoiceFilter } from '#kit/table/filters.tsx'
import { DeviceCell } from './cells.tsx'
import { type Chosen, StageDialog } from './stage-dialog.tsx'

const BEHIND_CHOICES = { true: 'Not the latest', false: 'Nothing newer' }
const WITHDRAWN_CHOICES = { true: 'Withdrawn', false: 'Not withdrawn' }

function VersionCell(device: FirmwareDevice): ReactNode {
  const { firmwareVersion, latestVersion, pendingVersion, isBehind, withdrawalReason } = device
  return (
    <>
      <div>{firmwareVersion ? <Mono>{firmwareVersion}</Mono> : <Muted>Not known</Muted>}</div>
      {withdrawalReason && (
        <>
          <StatusBadge tone="bad">Withdrawn</StatusBadge>
          <Detail>{withdrawalReason}</Detail>
        </>
      )}
      {pendingVersion && <Detail>{pendingVersion} is on its way</Detail>}
      {!pendingVersion && isBehind && <Detail>{latestVersion} is available</Detail>}
    </>
  )
}

export function DevicesSection(): ReactNode {
  const [chosen, setChosen] = useState<Chosen>()
  const stage = (devices: Chosen): Action => ({
    label: 'Stage firmware',
    icon: CloudArrowDown,
    prominence: 'primary',
    run: () => setChosen(devices),
  })
  return (
    <Section title="Devices" description="Those that take the provider's firmware." flush>
      <DataTable
        name="devices"
        label="Devices"
        endpoint={firmwareApi.devices}
        exportable
        defaultSort="siteName"
        searchLabel="Search devices by name, UDN or site"
        filters={
          <>
            <ChoiceFilter name="deviceType" label="Type" options={DEVICE_TYPE_LABELS} />
            <ChoiceFilter name="behind" label="Version" options={BEHIND_CHOICES} />
            <ChoiceFilter name="withdrawn" label="Withdrawn" options={WITHDRAWN_CHOICES} />
          </>
        }
        rowKey={(device) => device.deviceId}
        rowMenu={({ deviceId, deviceName, deviceType }) => ({
          name: deviceName,
          actions: [stage({ ids: [deviceId], deviceType, clear() {} })],
        })}
        selectable={{ nameOf: (device) => device.deviceName, actions: (selected) => [stage(selected)] }}
        columns={[
          { title: 'Device', sort: 'deviceName', cell: (device) => <DeviceCell {...device} /> },
          { title: 'Type', cell: (device) => DEVICE_TYPE_LABELS[device.deviceType] },
          { title: 'UDN', minor: true, tight: true, cell: ({ udn }) => udn && <Mono>{udn}</Mono> },
          { title: 'Runs', cell: (device) => <VersionCell {...device} /> },
          { title: 'State', cell: ({ status }) => <HealthBadges status={status} faults={[]} /> },
        ]}
        empty={
          <EmptyState icon={Cpu} title="No devices yet">
            Controllers, and the devices on their buses, are listed here once they have been added.
          </EmptyState>
        }
      />
      {chosen && <StageDialog chosen={chosen} close={() => setChosen(undefined)} />}
    </Section>
  )
}
