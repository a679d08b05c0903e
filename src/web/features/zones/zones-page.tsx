import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { BoundingBox } from 'react-bootstrap-icons'
import { occupancyChanged, zoneApi } from '#contracts/zones.ts'
import { SitePicker } from '#features/areas/public/area-picker.tsx'
import type { Action } from '#kit/actions/action.ts'
import { addAction } from '#kit/actions/usual-actions.ts'
import { useLiveRefresh } from '#kit/api/live.ts'
import { refresh } from '#kit/api/queries.ts'
import { useCan } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Muted } from '#kit/page/facts.tsx'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { PickerFilter } from '#kit/table/filters.tsx'
import { ZoneLink } from './public/zone-link.tsx'
import { zoneActions } from './zone-actions.ts'
import { ANTI_PASSBACK, describeOccupancy } from './zone-words.ts'

export function ZonesPage(): ReactNode {
  const can = useCan()
  useLiveRefresh(occupancyChanged, () => refresh(zoneApi.list))
  const actions: Action[] = [
    addAction('Add a zone', can('ZONE_ADD'), linkOptions({ to: '/administration/zone/create' })),
  ]
  return (
    <Page
      title="Zones"
      description="A space whose doors read in and out, so that it knows who is inside."
      actions={actions}
    >
      <Section flush>
        <DataTable
          label="Zones"
          endpoint={zoneApi.list}
          exportable
          defaultSort="name"
          searchLabel="Search by name"
          filters={can('AREA_READ') && <PickerFilter name="siteId" label="Site" picker={SitePicker} />}
          rowKey={(zone) => zone.zoneId}
          rowMenu={(zone) => ({ name: zone.name, actions: zoneActions(zone) })}
          columns={[
            {
              title: 'Name',
              sort: 'name',
              cell: (zone) => <ZoneLink zoneId={zone.zoneId} name={zone.name} />,
            },
            { title: 'Site', sort: 'siteName', cell: (zone) => zone.siteName },
            { title: 'Inside', tight: true, cell: describeOccupancy },
            { title: 'Anti-passback', minor: true, cell: (zone) => ANTI_PASSBACK[zone.antiPassback].label },
            { title: 'Reset time', minor: true, cell: (zone) => zone.resetTime ?? <Muted>Never</Muted> },
            { title: 'Doors', minor: true, cell: (zone) => zone.doors.length },
          ]}
          empty={
            <EmptyState icon={BoundingBox} title="No zones yet" actions={actions}>
              Make a zone of a car park or a gym to limit how many are in it, or to stop one fob from letting
              in two people.
            </EmptyState>
          }
        />
      </Section>
    </Page>
  )
}
