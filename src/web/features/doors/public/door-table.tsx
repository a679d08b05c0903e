import type { ReactNode } from 'react'
import { DoorClosed } from 'react-bootstrap-icons'
import type { InputOf } from '#contracts/core/endpoint.ts'
import { controllerChanged } from '#contracts/fleet.ts'
import { type Door, doorApi } from '#contracts/hardware.ts'
import { AreaLink } from '#features/areas/public/area-link.tsx'
import { ControllerLink } from '#features/controllers/public/controller-link.tsx'
import { ONLINE_CHOICES, OnlineBadge } from '#features/controllers/public/online-badge.tsx'
import { useCustomColumns } from '#features/custom-fields/public/definitions.ts'
import { DoorDescriptionFilters } from '#features/look-ups/public/door-description.tsx'
import { useLiveRefresh } from '#kit/api/live.ts'
import { refresh } from '#kit/api/queries.ts'
import { useCan } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Section } from '#kit/page/section.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { ChoiceFilter } from '#kit/table/filters.tsx'
import { useAddDoor, useDoorActions } from '../door-actions.ts'
import { DoorLink } from './door-link.tsx'

type Fixed = InputOf<typeof doorApi.list>

function describeEntry({ readsOut, groupsOnly, requiresPin, holdOpenProfileId }: Door): string {
  return [
    readsOut ? 'In and out' : 'In',
    groupsOnly && 'groups only',
    requiresPin && 'with PIN',
    holdOpenProfileId && 'held open at times',
  ]
    .filter(Boolean)
    .join(', ')
}

interface DoorTableProps {
  name?: string
  fixed?: Fixed
  filters?: ReactNode
  empty: ReactNode
}

export function DoorTable({ name, fixed, filters, empty }: DoorTableProps): ReactNode {
  const actionsFor = useDoorActions()
  const isOfController = fixed?.controllerId !== undefined
  useLiveRefresh(controllerChanged, () => refresh(doorApi.list))
  const customColumns = useCustomColumns<Door>('door')
  return (
    <DataTable
      name={name}
      label="Doors"
      endpoint={doorApi.list}
      exportable
      fixed={fixed}
      defaultSort={isOfController ? 'number' : 'areaName'}
      searchLabel="Search by name or area"
      filters={
        <>
          <ChoiceFilter name="online" label="Link" options={ONLINE_CHOICES} />
          {filters}
          {!name && <DoorDescriptionFilters />}
        </>
      }
      rowKey={(door) => door.doorId}
      rowMenu={(door) => ({ name: door.name, actions: actionsFor(door) })}
      columns={[
        { title: 'Door', sort: 'name', cell: (door) => <DoorLink doorId={door.doorId} name={door.name} /> },
        { title: 'Number', sort: 'number', hidden: !isOfController, cell: (door) => door.number },
        {
          title: 'Area',
          sort: 'areaName',
          cell: (door) => <AreaLink areaId={door.areaId} name={door.areaName} />,
        },
        { title: 'Reads', minor: true, cell: describeEntry },
        {
          title: 'Controller',
          sort: 'controllerName',
          minor: true,
          hidden: isOfController,
          cell: (door) => <ControllerLink controllerId={door.controllerId} name={door.controllerName} />,
        },
        { title: 'Link', hidden: isOfController, cell: (door) => <OnlineBadge online={door.online} /> },
        ...customColumns,
      ]}
      empty={empty}
    />
  )
}

interface DoorsSectionProps {
  title: string
  description?: string
  fixed: Fixed
  empty: string
}

/** The doors that concern another record, for its page. On an area's, a door can be added there. */
export function DoorsSection({ title, description, fixed, empty }: DoorsSectionProps): ReactNode {
  const add = useAddDoor({ areaId: fixed.areaId })
  if (!useCan()('DOOR_READ')) return null
  return (
    <Section
      title={title}
      description={description}
      flush
      actions={fixed.areaId ? [{ ...add, prominence: 'button' }] : []}
    >
      <DoorTable name="doors" fixed={fixed} empty={<EmptyState icon={DoorClosed} title={empty} />} />
    </Section>
  )
}
