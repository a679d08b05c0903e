import { Anchor, Text } from '@mantine/core'
import { linkOptions, useRouter } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { Cpu } from 'react-bootstrap-icons'
import { type FleetDevice, maintenanceApi } from '#contracts/maintenance.ts'
import { DEVICE_KIND_LABELS, typeLabelOf } from '#domain/hardware/concerns.ts'
import { HealthBadges } from '#features/devices/public/health-badges.tsx'
import { useSwitchClient } from '#features/switching/public/use-switch-client.tsx'
import type { Action } from '#kit/actions/action.ts'
import { addAction } from '#kit/actions/usual-actions.ts'
import { useCan, useCurrentUser } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Mono } from '#kit/page/facts.tsx'
import { countOf, formatInstant } from '#kit/page/format.ts'
import { TextLink } from '#kit/page/links.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { ChoiceFilter, PickerFilter } from '#kit/table/filters.tsx'
import { FleetClientPicker, FleetSitePicker } from './fleet-pickers.tsx'
import { toDevice } from './public/device-address.ts'

interface FleetTableProps {
  spansClients?: boolean
  /** For one site's page, which leaves no choice of site. */
  siteId?: string
}

export function FleetTable({ spansClients = false, siteId }: FleetTableProps): ReactNode {
  const router = useRouter()
  const { userId, workingClientId } = useCurrentUser()
  const { switchTo, modal } = useSwitchClient(userId)
  const addController: Action = addAction(
    'Add a controller',
    useCan()('CONTROLLER_ADD'),
    linkOptions({ to: '/management/controller/create' }),
  )

  function linkTo(device: FleetDevice): ReactNode {
    const { name, clientId, clientName } = device
    if (clientId === workingClientId) return <TextLink {...toDevice(device)}>{name}</TextLink>
    const open = (): void =>
      switchTo({ clientId, name: clientName }, () => router.buildLocation(toDevice(device)).href)
    return (
      <Anchor
        component="button"
        type="button"
        inherit
        ta="left"
        title={`Switches to ${clientName}`}
        onClick={open}
      >
        {name}
      </Anchor>
    )
  }

  return (
    <>
      <DataTable
        label="Hardware"
        endpoint={maintenanceApi.devices}
        fixed={siteId ? { siteId } : undefined}
        name={siteId && 'devices'}
        exportable={!siteId}
        defaultSort="attention"
        searchLabel="Search name, place or UDN"
        filters={
          <>
            {spansClients && <PickerFilter name="clientId" label="Client" picker={FleetClientPicker} />}
            {!siteId && <PickerFilter name="siteId" label="Site" picker={FleetSitePicker} />}
            <ChoiceFilter name="kind" label="Kind" options={DEVICE_KIND_LABELS} />
          </>
        }
        rowKey={(row) => row.deviceId}
        columns={[
          {
            title: 'Device',
            sort: 'name',
            cell: (row) => <Noted note={typeLabelOf(row)}>{linkTo(row)}</Noted>,
          },
          {
            title: 'State',
            sort: 'attention',
            cell: (row) => (
              <Noted note={particularsOf(row)}>
                <HealthBadges status={row.status} faults={row.faults} />
              </Noted>
            ),
          },
          {
            title: 'Place',
            sort: 'place',
            cell: (row) => (spansClients ? <Noted note={row.place}>{row.clientName}</Noted> : row.place),
          },
          { title: 'UDN', tight: true, cell: (row) => row.udn && <Mono>{row.udn}</Mono> },
          {
            title: 'Last seen',
            sort: 'lastSeenAt',
            tight: true,
            minor: true,
            cell: (row) => row.lastSeenAt && formatInstant(row.lastSeenAt, row.timeZone),
          },
        ]}
        empty={
          <EmptyState icon={Cpu} title="No hardware yet" actions={[addController]}>
            Each device appears here, with its health, as soon as it is added.
          </EmptyState>
        }
      />
      {modal}
    </>
  )
}

function Noted({ note, children }: { note: string; children: ReactNode }): ReactNode {
  return (
    <div>
      {children}
      {note && (
        <Text size="xs" c="dimmed">
          {note}
        </Text>
      )}
    </div>
  )
}

/** What the badges leave out, and an engineer would ask before setting off. */
function particularsOf(device: FleetDevice): string {
  const { faults, outOfTouchSince, timeZone, batteryPercent, signalDbm, revisionsPending } = device
  const isOnBattery = faults.includes('battery') || faults.includes('mains')
  return [
    outOfTouchSince && `Since ${formatInstant(outOfTouchSince, timeZone)}`,
    isOnBattery && batteryPercent !== null && `Battery at ${batteryPercent}%`,
    faults.includes('signal') && `${signalDbm} dBm`,
    revisionsPending && `${countOf(revisionsPending, 'change')} pending`,
  ]
    .filter(Boolean)
    .join(' · ')
}
