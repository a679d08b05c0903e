import { Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { DoorClosed } from 'react-bootstrap-icons'
import { activationApi } from '#contracts/activations.ts'
import { type Group, type GroupGrant, groupApi } from '#contracts/groups.ts'
import { ActivationTable } from '#features/activations/public/activation-table.tsx'
import { AreaLink } from '#features/areas/public/area-link.tsx'
import { HistorySection } from '#features/audit/public/history-section.tsx'
import { DoorGroupLink } from '#features/door-groups/public/door-group-link.tsx'
import { DoorLink } from '#features/doors/public/door-link.tsx'
import { DoorsSection } from '#features/doors/public/door-table.tsx'
import { TimeProfileLink } from '#features/time-profiles/public/time-profile-link.tsx'
import { useApi, useLoaded } from '#kit/api/queries.ts'
import { useCan, useCurrentUser, useSeesOnlyPart } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Fact, Facts } from '#kit/page/facts.tsx'
import { countOf, formatInstant, formatNumber } from '#kit/page/format.ts'
import { Columns, Page } from '#kit/page/page.tsx'
import { QueryState } from '#kit/page/query-state.tsx'
import { Section } from '#kit/page/section.tsx'
import { Rows } from '#kit/table/rows.tsx'
import { chooseDoorsAction, groupCrumbs, useGroupActions } from './group-actions.ts'
import { GroupLink } from './public/group-link.tsx'
import { GroupsSection } from './public/group-table.tsx'

export function GroupPage({ groupId }: { groupId: string }): ReactNode {
  const can = useCan()
  const isContractor = useCurrentUser().wayIn === 'contractor'
  const group = useLoaded(groupApi.get, { groupId })
  const actionsFor = useGroupActions()
  const grantsAnArea = useApi(groupApi.accessDoors, { groupId }).data?.datums.some((grant) => !grant.doorId)
  const subGroupCount = useApi(groupApi.list, { parentGroupId: groupId, per_page: 1 }).data?.totalCount ?? 0
  return (
    <Page
      title={group.name}
      crumbs={groupCrumbs()}
      description={group.description}
      actions={actionsFor(group)}
    >
      {!isContractor && <Columns main={<Grants group={group} />} aside={<GroupDetails group={group} />} />}
      {can('PERSON_READ', 'FOB_READ') && (
        <Section title="Members" description="A person's activation covers every fob that they hold." flush>
          <ActivationTable
            of="group"
            endpoint={activationApi.listForGroup}
            fixed={{ groupId }}
            empty="Nobody is activated to this group yet"
          />
        </Section>
      )}
      {grantsAnArea && (
        <DoorsSection
          title="Door by door"
          description="Every door that the grants above come to today."
          fixed={{ groupId }}
          empty="The areas that it grants have no doors yet"
        />
      )}
      {subGroupCount > 0 && (
        <GroupsSection
          title="Sub-groups"
          description="They stand here for tidiness only, and get none of this group's doors."
          fixed={{ parentGroupId: groupId }}
          empty="No sub-groups"
        />
      )}
      <HistorySection recordId={groupId} />
    </Page>
  )
}

function GroupDetails({ group }: { group: Group }): ReactNode {
  return (
    <Section title="Details">
      <Facts>
        <Fact label="Members">{formatNumber(group.memberCount)}</Fact>
        <Fact label="Owning site" otherwise="Shared by all">
          {group.siteName && <AreaLink areaId={group.siteId} name={group.siteName} />}
        </Fact>
        <Fact label="Under">
          {group.parentGroupName && <GroupLink groupId={group.parentGroupId} name={group.parentGroupName} />}
        </Fact>
        <Fact label="Lockdown">{group.passesLockdown && 'Its members pass'}</Fact>
        <Fact label="Added">{formatInstant(group.createdAt)}</Fact>
      </Facts>
    </Section>
  )
}

function Grants({ group }: { group: Group }): ReactNode {
  const grants = useApi(groupApi.accessDoors, { groupId: group.groupId })
  const isLimited = useSeesOnlyPart()
  return (
    <Section title="Doors it opens" description={isLimited && 'Only those at your sites are shown.'} flush>
      <QueryState query={grants}>
        {({ datums }) =>
          datums.length === 0 ? (
            <EmptyState icon={DoorClosed} title="No doors yet" actions={[chooseDoorsAction(group)]}>
              Until it is given some, this group opens nothing for its members.
            </EmptyState>
          ) : (
            <Rows
              label="Doors it opens"
              rows={datums}
              rowKey={({ doorId, doorGroupId, areaId, timeProfileId }) =>
                `${doorId ?? doorGroupId ?? areaId} ${timeProfileId}`
              }
              columns={[
                { title: 'Door or area', cell: (grant) => <Target grant={grant} /> },
                {
                  title: 'When',
                  cell: ({ timeProfileId, timeProfileName }) =>
                    timeProfileId ? (
                      <TimeProfileLink timeProfileId={timeProfileId} name={timeProfileName} />
                    ) : (
                      'All hours'
                    ),
                },
              ]}
            />
          )
        }
      </QueryState>
    </Section>
  )
}

function Target({
  grant: { doorId, doorGroupId, areaId, targetName, placeName, doorCount },
}: {
  grant: GroupGrant
}): ReactNode {
  return (
    <>
      <div>
        {doorId && <DoorLink doorId={doorId} name={targetName} />}
        {doorGroupId && <DoorGroupLink doorGroupId={doorGroupId} name={targetName} />}
        {areaId && <AreaLink areaId={areaId} name={targetName} />}
      </div>
      <Text size="xs" c="dimmed">
        {placeName ??
          `Every door ${doorGroupId ? 'in this door group' : 'in or under this area'}: ${countOf(doorCount, 'door')} today`}
      </Text>
    </>
  )
}
