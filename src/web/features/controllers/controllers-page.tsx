import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { Cpu } from 'react-bootstrap-icons'
import { controllerChanged } from '#contracts/fleet.ts'
import { controllerApi } from '#contracts/hardware.ts'
import { DEVICE_TYPES } from '#domain/hardware/device-types.ts'
import { AreaLink } from '#features/areas/public/area-link.tsx'
import { AreaPicker } from '#features/areas/public/area-picker.tsx'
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
import { ChoiceFilter, PickerFilter } from '#kit/table/filters.tsx'
import { useControllerActions } from './controller-actions.ts'
import { ControllerLink } from './public/controller-link.tsx'
import { ControllerOnlineBadge, ONLINE_CHOICES } from './public/online-badge.tsx'

export function ControllersPage(): ReactNode {
  const can = useCan()
  const actionsFor = useControllerActions()
  useLiveRefresh(controllerChanged, () => refresh(controllerApi.list))
  const add: Action = addAction(
    'Add a controller',
    can('CONTROLLER_ADD'),
    linkOptions({ to: '/management/controller/create' }),
  )

  return (
    <Page
      title="Controllers"
      description="Each holds the list of fobs for its doors, and decides even when it is offline."
      actions={[add]}
    >
      <Section flush>
        <DataTable
          label="Controllers"
          endpoint={controllerApi.list}
          exportable
          defaultSort="name"
          searchLabel="Search by name, area or UDN"
          filters={
            <>
              <ChoiceFilter name="online" label="Link" options={ONLINE_CHOICES} />
              {can('AREA_READ') && <PickerFilter name="areaId" label="Area" picker={AreaPicker} />}
            </>
          }
          rowKey={(row) => row.controllerId}
          rowMenu={(row) => ({ name: row.name, actions: actionsFor(row) })}
          columns={[
            {
              title: 'Controller',
              sort: 'name',
              cell: (row) => <ControllerLink controllerId={row.controllerId} name={row.name} />,
            },
            {
              title: 'Area',
              sort: 'areaName',
              cell: (row) => <AreaLink areaId={row.areaId} name={row.areaName} />,
            },
            {
              title: 'Model',
              minor: true,
              cell: ({ model, udn }) =>
                model && (
                  <span>
                    {DEVICE_TYPES[model].label} <Mono>{udn}</Mono>
                  </span>
                ),
            },
            { title: 'Link', sort: 'online', cell: (row) => <ControllerOnlineBadge controller={row} /> },
            { title: 'Doors', cell: (row) => `${row.doorCount} of ${row.doorLimit}` },
            {
              title: 'Agent',
              minor: true,
              cell: ({ commDeviceName, driver }) =>
                commDeviceName ?? <Muted>{driver === 'virtual' ? 'Hosted by the server' : 'None yet'}</Muted>,
            },
          ]}
          empty={
            <EmptyState icon={Cpu} title="No controllers yet" actions={[add]}>
              A virtual controller needs no hardware. Add one, then give it a door.
            </EmptyState>
          }
        />
      </Section>
    </Page>
  )
}
