import type { ReactNode } from 'react'
import { DoorClosed } from 'react-bootstrap-icons'
import { doorGroupApi } from '#contracts/door-groups.ts'
import { HistorySection } from '#features/audit/public/history-section.tsx'
import { DoorLink } from '#features/doors/public/door-link.tsx'
import { GroupsSection } from '#features/groups/public/group-table.tsx'
import { useLoaded } from '#kit/api/queries.ts'
import { useSeesOnlyPart } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { Rows } from '#kit/table/rows.tsx'
import { doorGroupActions, doorGroupCrumbs } from './door-group-actions.ts'

export function DoorGroupPage({ doorGroupId }: { doorGroupId: string }): ReactNode {
  const doorGroup = useLoaded(doorGroupApi.get, { doorGroupId })
  const { name, description, siteName, doors } = doorGroup
  const isLimited = useSeesOnlyPart()
  return (
    <Page
      title={name}
      crumbs={doorGroupCrumbs()}
      description={description}
      actions={doorGroupActions(doorGroup)}
    >
      <Section
        title="Doors"
        description={
          siteName
            ? `It holds only doors of ${siteName}.`
            : isLimited && 'Only those at your sites are shown.'
        }
        flush
      >
        {doors.length === 0 ? (
          <EmptyState icon={DoorClosed} title="No doors yet" />
        ) : (
          <Rows
            label="Doors"
            rows={doors}
            rowKey={(door) => door.doorId}
            columns={[
              { title: 'Door', cell: (door) => <DoorLink doorId={door.doorId} name={door.name} /> },
              { title: 'Area', cell: (door) => door.areaName },
            ]}
          />
        )}
      </Section>
      <GroupsSection
        title="Groups that grant it"
        fixed={{ doorGroupId }}
        empty="No group grants it, so it lets nobody in"
      />
      <HistorySection recordId={doorGroupId} />
    </Page>
  )
}
