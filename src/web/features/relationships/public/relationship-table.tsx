import type { ReactNode } from 'react'
import { RELATIONSHIP_KIND_LABELS, type RelationshipKind } from '#contracts/reach.ts'
import { type Relationship, relationshipApi } from '#contracts/relationships.ts'
import type { Action } from '#kit/actions/action.ts'
import { useCurrentUser } from '#kit/api/session.ts'
import { formatInstant } from '#kit/page/format.ts'
import { RecordLink } from '#kit/page/record-link.tsx'
import { StatusBadge } from '#kit/page/status-badge.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { ChoiceFilter } from '#kit/table/filters.tsx'
import { RESIDENT_LABELS } from '../allowances.tsx'
import { AppointmentsBadge, describeSoonestEnd, siteNamesOf } from '../appointment-badge.tsx'
import { removeAccessAction, toEngineer } from '../engineer-actions.ts'

export function roleOf({ kind, isSettingUp }: Pick<Relationship, 'kind' | 'isSettingUp'>): string {
  return isSettingUp ? 'Installer, setting up' : RELATIONSHIP_KIND_LABELS[kind]
}

function reachOf({ kind, endedAt, appointments, groups }: Relationship): string {
  if (endedAt) return 'Nothing'
  if (kind === 'managing') return 'The whole account'
  return kind === 'engineer' ? siteNamesOf(appointments) : groups.map(({ name }) => name).join(', ')
}

interface RelationshipTableProps {
  clientId: string
  kind?: RelationshipKind
  name?: string
  moreActions?(this: void, row: Relationship): Action[]
  empty: ReactNode
}

/** Who else may work in a client. They can be changed only while that client is being browsed. */
export function RelationshipTable({
  clientId,
  kind,
  name,
  moreActions,
  empty,
}: RelationshipTableProps): ReactNode {
  const isBrowsed = useCurrentUser().workingClientId === clientId
  const forInstallers = kind === 'engineer'
  return (
    <DataTable
      name={name}
      label={kind ? `${RELATIONSHIP_KIND_LABELS[kind]}s` : 'Who else has access'}
      endpoint={relationshipApi.list}
      exportable
      fixed={{ clientId, ...(kind && { kind }) }}
      defaultSort="name"
      searchLabel="Search by name"
      filters={<ChoiceFilter name="ended" label="In force" options={{ true: 'Removed' }} />}
      rowKey={(row) => row.relationshipId}
      rowMenu={(row) => ({
        name: row.otherClientName,
        actions: isBrowsed ? [...(moreActions?.(row) ?? []), removeAccessAction(row)] : [],
      })}
      columns={[
        {
          title: 'Name',
          sort: 'name',
          cell: (row) => (
            <RecordLink
              needs="RELATIONSHIP_READ"
              name={row.otherClientName}
              link={isBrowsed && row.kind === 'engineer' ? toEngineer(row.relationshipId) : null}
            />
          ),
        },
        { title: 'Role', hidden: kind !== undefined, cell: (row) => roleOf(row) },
        { title: forInstallers ? 'Sites' : 'Reaches', cell: reachOf },
        {
          title: 'Residents',
          hidden: !forInstallers,
          minor: true,
          cell: (row) => !row.endedAt && RESIDENT_LABELS[row.residents],
        },
        { title: 'Own fobs', minor: true, hidden: !kind, cell: (row) => row.fobCount },
        {
          title: 'Until',
          hidden: !forInstallers,
          tight: true,
          cell: (row) => describeSoonestEnd(row.appointments),
        },
        { title: 'State', cell: (row) => <RelationshipBadge row={row} /> },
      ]}
      empty={empty}
    />
  )
}

export function RelationshipBadge({ row }: { row: Relationship }): ReactNode {
  if (row.endedAt) return <StatusBadge tone="neutral">Removed {formatInstant(row.endedAt)}</StatusBadge>
  if (row.kind === 'engineer') return <AppointmentsBadge appointments={row.appointments} />
  return <StatusBadge tone="good">Current</StatusBadge>
}
