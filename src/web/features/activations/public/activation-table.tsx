import { Group } from '@mantine/core'
import type { ReactNode } from 'react'
import { DoorOpen, HouseDoorFill } from 'react-bootstrap-icons'
import type * as z from 'zod'
import { type Activation, activationApi } from '#contracts/activations.ts'
import type { Endpoint } from '#contracts/core/endpoint.ts'
import type { Page } from '#contracts/core/lists.ts'
import { AreaLink } from '#features/areas/public/area-link.tsx'
import { FobLink } from '#features/fobs/public/fob-link.tsx'
import { useNoun } from '#features/fobs/public/noun.ts'
import { GroupLink } from '#features/groups/public/group-link.tsx'
import { PersonLink } from '#features/people/public/person-link.tsx'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Muted } from '#kit/page/facts.tsx'
import { capitalise, formatInstant } from '#kit/page/format.ts'
import { StatusBadge } from '#kit/page/status-badge.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { ChoiceFilter } from '#kit/table/filters.tsx'
import { activationActions } from '../activation-actions.tsx'

const PERIODS = { 1: 'Last 24 hours', 7: 'Last 7 days', 90: 'Last 90 days', 365: 'Last year' }

function Member({ activation: { fobId, personId, memberName } }: { activation: Activation }): ReactNode {
  return fobId ? (
    <FobLink fobId={fobId} name={memberName} />
  ) : (
    <PersonLink personId={personId} name={memberName} />
  )
}

function Target({ activation, showsHolder }: { activation: Activation; showsHolder: boolean }): ReactNode {
  const { areaId, groupId, personId, targetName, memberName, active } = activation
  // What an ended activation led to may have been deleted since.
  const link = areaId ? (
    <AreaLink areaId={areaId} name={targetName} />
  ) : (
    <GroupLink groupId={groupId} name={targetName} />
  )
  return (
    <Group gap="0 6px">
      <div>{active ? link : targetName}</div>
      <div>
        <Muted>
          {[groupId && 'group', showsHolder && personId && `through ${memberName}`]
            .filter(Boolean)
            .join(', ')}
        </Muted>
      </div>
    </Group>
  )
}

function State({ activation: { dateRemoved, primary } }: { activation: Activation }): ReactNode {
  if (dateRemoved) return <StatusBadge tone="neutral">Ended {formatInstant(dateRemoved)}</StatusBadge>
  return (
    <Group gap={4} wrap="nowrap">
      <StatusBadge tone="good">Active</StatusBadge>
      {primary && (
        <StatusBadge tone="info" icon={HouseDoorFill}>
          Primary
        </StatusBadge>
      )}
    </Group>
  )
}

interface ActivationTableProps<Input extends z.ZodObject> {
  endpoint: Endpoint<Input, z.ZodType<Page<Activation>>>
  fixed: Partial<z.input<Input>>
  /** Whose page the table is on. */
  of: 'fob' | 'person' | 'group'
  empty: string
}

export function ActivationTable<Input extends z.ZodObject>({
  endpoint,
  fixed,
  of,
  empty,
}: ActivationTableProps<Input>): ReactNode {
  const isOfGroup = of === 'group'
  const noun = useNoun()
  return (
    <DataTable
      name="activations"
      label="Activations"
      endpoint={endpoint}
      exportable
      fixed={fixed}
      defaultSort={isOfGroup ? 'memberName' : 'targetName'}
      searchLabel="Search activations"
      filters={<ChoiceFilter name="active" label="State" options={{ true: 'Active', false: 'Ended' }} />}
      rowKey={(row) => row.activationId}
      rowMenu={(row) => ({
        name: isOfGroup ? row.memberName : row.targetName,
        actions: activationActions(row, noun),
      })}
      columns={[
        {
          title: 'Person or fob',
          sort: 'memberName',
          hidden: !isOfGroup,
          cell: (row) => <Member activation={row} />,
        },
        {
          title: 'Area or group',
          sort: 'targetName',
          hidden: isOfGroup,
          cell: (row) => <Target activation={row} showsHolder={of === 'fob'} />,
        },
        { title: 'State', cell: (row) => <State activation={row} /> },
        {
          title: 'Added',
          sort: 'dateAdded',
          tight: true,
          minor: true,
          cell: (row) => formatInstant(row.dateAdded),
        },
        { title: 'Notes', cell: (row) => row.notes },
      ]}
      empty={<EmptyState icon={DoorOpen} title={empty} />}
    />
  )
}

/** Fobs' activations that began, or that ended, in the last days. */
export function RecentActivationTable({
  haveEnded,
  empty,
}: {
  haveEnded: boolean
  empty: ReactNode
}): ReactNode {
  const noun = useNoun()
  return (
    <DataTable
      label={haveEnded ? 'Recently deactivated' : 'Recently activated'}
      endpoint={haveEnded ? activationApi.recentlyDeactivated : activationApi.recentlyActivated}
      exportable
      defaultSort="-at"
      searchLabel={`Search ${noun}, area or group`}
      filters={<ChoiceFilter name="days" label="Last 30 days" options={PERIODS} />}
      rowKey={(row) => row.activationId}
      rowMenu={(row) => ({ name: row.memberName, actions: activationActions(row, noun) })}
      columns={[
        { title: capitalise(noun), sort: 'memberName', cell: (row) => <Member activation={row} /> },
        {
          title: 'Area or group',
          sort: 'targetName',
          cell: (row) => <Target activation={row} showsHolder={false} />,
        },
        {
          title: 'Added',
          tight: true,
          ...(!haveEnded && { sort: 'at' }),
          cell: (row) => formatInstant(row.dateAdded),
        },
        { title: 'State', ...(haveEnded && { sort: 'at' }), cell: (row) => <State activation={row} /> },
        { title: 'Notes', minor: true, cell: (row) => row.notes },
      ]}
      empty={empty}
    />
  )
}
