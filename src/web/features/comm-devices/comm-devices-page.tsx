import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { Broadcast, PinMap } from 'react-bootstrap-icons'
import { commDeviceApi } from '#contracts/comm-devices.ts'
import { healthChanged } from '#contracts/devices.ts'
import { SIGN_OFF_LABELS } from '#domain/hardware/commissioning.ts'
import { DEVICE_STATUS_LABELS } from '#domain/hardware/health.ts'
import { AreaLink } from '#features/areas/public/area-link.tsx'
import { CertificatesSection } from '#features/commissioning/public/certificates-section.tsx'
import { InspectionsSection } from '#features/commissioning/public/inspections-section.tsx'
import { SignOffBadge } from '#features/commissioning/public/sign-off-badge.tsx'
import { HealthBadges } from '#features/devices/public/health-badges.tsx'
import type { Action } from '#kit/actions/action.ts'
import { addAction } from '#kit/actions/usual-actions.ts'
import { useLiveRefresh } from '#kit/api/live.ts'
import { refresh } from '#kit/api/queries.ts'
import { useCan } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Mono, Muted } from '#kit/page/facts.tsx'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { ChoiceFilter } from '#kit/table/filters.tsx'
import { useCommDeviceActions } from './public/comm-device-actions.ts'
import { CommDeviceLink } from './public/comm-device-link.tsx'

const { silent: _silent, unknown: _unknown, ...LINK_CHOICES } = DEVICE_STATUS_LABELS

export function CommDevicesPage(): ReactNode {
  const can = useCan()
  const actionsFor = useCommDeviceActions()
  useLiveRefresh(healthChanged, () => refresh(commDeviceApi.list))
  const add: Action = addAction(
    'Add a comm device',
    can('COMMDEVICE_ADD'),
    linkOptions({ to: '/management/comm-device/create' }),
  )
  const map = linkOptions({ to: '/management/comm-device/map' })

  return (
    <Page
      title="Comm devices"
      description="Each is a site's gateway: it runs the agent for the controllers there."
      actions={[{ label: 'Map', icon: PinMap, prominence: 'button', link: map }, add]}
    >
      <Section flush>
        <DataTable
          label="Comm devices"
          endpoint={commDeviceApi.list}
          exportable
          defaultSort="name"
          searchLabel="Search by name, area, UDN or IMEI"
          filters={
            <>
              <ChoiceFilter name="status" label="Link" options={LINK_CHOICES} />
              <ChoiceFilter name="signOffState" label="Sign-off" options={SIGN_OFF_LABELS} />
            </>
          }
          rowKey={(row) => row.commDeviceId}
          rowMenu={(row) => ({ name: row.name, actions: actionsFor(row) })}
          columns={[
            {
              title: 'Comm device',
              sort: 'name',
              cell: (row) => <CommDeviceLink commDeviceId={row.commDeviceId} name={row.name} />,
            },
            {
              title: 'Area',
              sort: 'areaName',
              cell: (row) => <AreaLink areaId={row.areaId} name={row.areaName} />,
            },
            {
              title: 'UDN',
              minor: true,
              tight: true,
              cell: ({ udn }) => (udn ? <Mono>{udn}</Mono> : <Muted>Self-supplied</Muted>),
            },
            { title: 'Link', cell: (row) => <HealthBadges status={row.status} faults={row.faults} /> },
            {
              title: 'Signal',
              sort: 'signalDbm',
              tight: true,
              cell: ({ signalDbm }) => signalDbm !== null && `${signalDbm} dBm`,
            },
            { title: 'Sign-off', cell: (row) => <SignOffBadge state={row.signOffState} /> },
            { title: 'Controllers', minor: true, cell: (row) => row.controllerCount },
          ]}
          empty={
            <EmptyState icon={Broadcast} title="No comm devices yet" actions={[add]}>
              Add one for each site whose doors must go on working when the server is out of reach.
            </EmptyState>
          }
        />
      </Section>
      <CertificatesSection />
      <InspectionsSection />
    </Page>
  )
}
