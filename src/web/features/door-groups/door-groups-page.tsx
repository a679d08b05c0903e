import { Text } from '@mantine/core'
import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { Collection } from 'react-bootstrap-icons'
import { doorGroupApi } from '#contracts/door-groups.ts'
import { SitePicker } from '#features/areas/public/area-picker.tsx'
import { DoorPicker } from '#features/doors/public/door-picker.tsx'
import type { Action } from '#kit/actions/action.ts'
import { addAction } from '#kit/actions/usual-actions.ts'
import { useCan } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Muted } from '#kit/page/facts.tsx'
import { countOf } from '#kit/page/format.ts'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { PickerFilter } from '#kit/table/filters.tsx'
import { doorGroupActions } from './door-group-actions.ts'
import { DoorGroupLink } from './public/door-group-link.tsx'

export function DoorGroupsPage(): ReactNode {
  const can = useCan()
  const actions: Action[] = [
    addAction(
      'Add a door group',
      can('DOORGROUP_ADD'),
      linkOptions({ to: '/administration/door-group/create' }),
    ),
  ]
  return (
    <Page
      title="Door groups"
      description="A named set of doors, for groups to grant. By itself it lets nobody in."
      actions={actions}
    >
      <Section flush>
        <DataTable
          label="Door groups"
          endpoint={doorGroupApi.list}
          exportable
          defaultSort="name"
          searchLabel="Search by name or description"
          filters={
            <>
              {can('AREA_READ') && <PickerFilter name="siteId" label="Site" picker={SitePicker} />}
              {can('DOOR_READ') && <PickerFilter name="doorId" label="Door" picker={DoorPicker} />}
            </>
          }
          rowKey={(row) => row.doorGroupId}
          rowMenu={(row) => ({ name: row.name, actions: doorGroupActions(row) })}
          columns={[
            {
              title: 'Name',
              sort: 'name',
              cell: (row) => <DoorGroupLink doorGroupId={row.doorGroupId} name={row.name} />,
            },
            { title: 'Site', cell: (row) => row.siteName ?? <Muted>Any</Muted> },
            {
              title: 'Doors',
              cell: ({ doors }) => (
                <Text inherit lineClamp={2} maw={460}>
                  {doors.map(({ name }) => name).join(', ') || <Muted>None</Muted>}
                </Text>
              ),
            },
            { title: 'Granted by', tight: true, cell: (row) => countOf(row.groupCount, 'group') },
          ]}
          empty={
            <EmptyState icon={Collection} title="No door groups yet" actions={actions}>
              Gather doors that go together, such as every bin store. A door that you add later reaches each
              group that grants them.
            </EmptyState>
          }
        />
      </Section>
    </Page>
  )
}
