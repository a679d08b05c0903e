import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { Telephone } from 'react-bootstrap-icons'
import { doorEntryApi } from '#contracts/door-entry.ts'
import { AreaLink } from '#features/areas/public/area-link.tsx'
import { SitePicker } from '#features/areas/public/area-picker.tsx'
import { DoorLink } from '#features/doors/public/door-link.tsx'
import type { Action } from '#kit/actions/action.ts'
import { addAction } from '#kit/actions/usual-actions.ts'
import { useCan } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { TextLink } from '#kit/page/links.tsx'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { PickerFilter } from '#kit/table/filters.tsx'
import { linkActions, toDoorEntryLink } from './door-entry-actions.ts'

export function DoorEntryLinksPage(): ReactNode {
  const can = useCan()
  const add: Action = addAction(
    'Link a door',
    can('DOORENTRYCONFIGURATION_ADD'),
    linkOptions({ to: '/management/door-entry-link-door/create' }),
  )
  return (
    <Page
      title="Door entry links"
      description="The doors that an intercom can release, and the flats that each panel calls."
      actions={[add]}
    >
      <Section flush>
        <DataTable
          label="Door entry links"
          endpoint={doorEntryApi.list}
          exportable
          defaultSort="number"
          searchLabel="Search by description or number"
          filters={can('AREA_READ') && <PickerFilter name="siteId" label="Site" picker={SitePicker} />}
          rowKey={(link) => link.doorEntryLinkDoorId}
          rowMenu={(link) => ({ name: link.description, actions: linkActions(link) })}
          columns={[
            {
              title: 'Description',
              sort: 'description',
              cell: (link) => (
                <TextLink {...toDoorEntryLink(link.doorEntryLinkDoorId)}>{link.description}</TextLink>
              ),
            },
            { title: 'Site', cell: (link) => <AreaLink areaId={link.siteId} name={link.siteName} /> },
            { title: 'Door number', sort: 'number', cell: (link) => link.number },
            { title: 'Releases', cell: (link) => <DoorLink doorId={link.doorId} name={link.doorName} /> },
            { title: 'Block', minor: true, cell: (link) => link.blockSelect || null },
            { title: 'Handsets', cell: (link) => link.handsetCount },
          ]}
          empty={
            <EmptyState icon={Telephone} title="No door entry links yet" actions={[add]}>
              Link an intercom's door number to one of your doors, so that residents can let their visitors
              in.
            </EmptyState>
          }
        />
      </Section>
    </Page>
  )
}
