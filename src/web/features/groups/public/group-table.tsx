import { Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { People } from 'react-bootstrap-icons'
import type { InputOf } from '#contracts/core/endpoint.ts'
import { type Group, groupApi } from '#contracts/groups.ts'
import { AreaLink } from '#features/areas/public/area-link.tsx'
import { useCan, useCurrentUser, useSeesOnlyPart } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Muted } from '#kit/page/facts.tsx'
import { countOf, formatNumber } from '#kit/page/format.ts'
import { Section } from '#kit/page/section.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { useGroupActions } from '../group-actions.ts'
import { GroupLink } from './group-link.tsx'

interface GroupTableProps {
  name?: string
  fixed?: InputOf<typeof groupApi.list>
  filters?: ReactNode
  empty: ReactNode
}

function GroupName({ group }: { group: Group }): ReactNode {
  return (
    <>
      <div>
        <GroupLink groupId={group.groupId} name={group.name} />
      </div>
      {group.description && (
        <Text size="xs" c="dimmed" lineClamp={1} maw={420}>
          {group.description}
        </Text>
      )}
    </>
  )
}

export function GroupTable({ name, fixed, filters, empty }: GroupTableProps): ReactNode {
  const actionsFor = useGroupActions()
  const seesOnlyPart = useSeesOnlyPart()
  const isContractor = useCurrentUser().wayIn === 'contractor'
  return (
    <DataTable
      name={name}
      label="Groups"
      endpoint={groupApi.list}
      exportable
      fixed={fixed}
      defaultSort="name"
      searchLabel="Search by name or description"
      filters={filters}
      rowKey={(group) => group.groupId}
      rowMenu={(group) => ({ name: group.name, actions: actionsFor(group) })}
      columns={[
        { title: 'Name', sort: 'name', cell: (group) => <GroupName group={group} /> },
        {
          title: 'Under',
          minor: true,
          hidden: fixed?.parentGroupId !== undefined,
          cell: (group) => <GroupLink groupId={group.parentGroupId} name={group.parentGroupName} />,
        },
        {
          title: 'Owning site',
          hidden: isContractor,
          minor: true,
          cell: ({ siteId, siteName }) =>
            siteId ? <AreaLink areaId={siteId} name={siteName} /> : <Muted>Shared by all</Muted>,
        },
        {
          title: 'Grants',
          hidden: isContractor,
          tight: true,
          cell: ({ grantCount }) =>
            grantCount > 0 ? (
              countOf(grantCount, 'door or area', 'doors or areas')
            ) : (
              <Muted>{seesOnlyPart ? 'None that you can see' : 'Nothing yet'}</Muted>
            ),
        },
        { title: 'Members', sort: 'memberCount', cell: (group) => formatNumber(group.memberCount) },
      ]}
      empty={empty}
    />
  )
}

interface GroupsSectionProps {
  title: string
  description?: string
  fixed: InputOf<typeof groupApi.list>
  empty: string
}

/** The groups that concern another record, for its page. */
export function GroupsSection({ title, description, fixed, empty }: GroupsSectionProps): ReactNode {
  if (!useCan()('GROUP_READ')) return null
  return (
    <Section title={title} description={description} flush>
      <GroupTable name="groups" fixed={fixed} empty={<EmptyState icon={People} title={empty} />} />
    </Section>
  )
}
