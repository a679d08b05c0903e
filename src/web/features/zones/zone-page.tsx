import type { ReactNode } from 'react'
import { DoorClosed, WifiOff } from 'react-bootstrap-icons'
import { controllerChanged } from '#contracts/fleet.ts'
import { occupancyChanged, type Zone, zoneApi } from '#contracts/zones.ts'
import { AreaLink } from '#features/areas/public/area-link.tsx'
import { HistorySection } from '#features/audit/public/history-section.tsx'
import { OnlineBadge } from '#features/controllers/public/online-badge.tsx'
import { DoorLink } from '#features/doors/public/door-link.tsx'
import { useLiveRefresh } from '#kit/api/live.ts'
import { refresh, useLoaded } from '#kit/api/queries.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Fact, Facts } from '#kit/page/facts.tsx'
import { countOf } from '#kit/page/format.ts'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { StatusBadge } from '#kit/page/status-badge.tsx'
import { Warning } from '#kit/page/warning.tsx'
import { Rows } from '#kit/table/rows.tsx'
import { Occupants } from './occupants.tsx'
import { zoneActions, zoneCrumbs } from './zone-actions.ts'
import { ANTI_PASSBACK, describeOccupancy } from './zone-words.ts'

export function ZonePage({ zoneId }: { zoneId: string }): ReactNode {
  const zone = useLoaded(zoneApi.get, { zoneId })
  const isFull = zone.maxOccupancy !== null && zone.occupancy >= zone.maxOccupancy
  useLiveRefresh(
    occupancyChanged,
    () => refresh(zoneApi.get, zoneApi.occupants),
    (change) => change.zoneId === zoneId,
  )
  useLiveRefresh(controllerChanged, () => refresh(zoneApi.get))
  return (
    <Page
      title={zone.name}
      crumbs={zoneCrumbs()}
      status={isFull && <StatusBadge tone="warning">Full</StatusBadge>}
      actions={zoneActions(zone)}
    >
      {zone.doors.some((door) => !door.online) && (
        <Warning icon={<WifiOff aria-hidden />} title="A door of this zone is offline">
          Who is inside may be out of date. Unless one agent serves all its doors, nobody is refused for
          anti-passback or occupancy until it is back.
        </Warning>
      )}
      <Details zone={zone} />
      <Occupants zone={zone} />
      <Section title="Doors" flush>
        {zone.doors.length === 0 ? (
          <EmptyState icon={DoorClosed} title="No doors yet, so nobody is counted" />
        ) : (
          <Rows
            label="Doors"
            rows={zone.doors}
            rowKey={(door) => door.doorId}
            columns={[
              { title: 'Door', cell: (door) => <DoorLink doorId={door.doorId} name={door.name} /> },
              { title: 'Area', cell: (door) => door.areaName },
              { title: 'Link', cell: (door) => <OnlineBadge online={door.online} /> },
            ]}
          />
        )}
      </Section>
      <HistorySection recordId={zoneId} />
    </Page>
  )
}

function Details({ zone }: { zone: Zone }): ReactNode {
  return (
    <Section title="Details">
      <Facts>
        <Fact label="Site">
          <AreaLink areaId={zone.siteId} name={zone.siteName} />
        </Fact>
        <Fact label="Occupancy">{describeOccupancy(zone)}</Fact>
        <Fact label="Anti-passback">{ANTI_PASSBACK[zone.antiPassback].label}</Fact>
        <Fact label="Reset time">{zone.resetTime ? `${zone.resetTime} each day` : 'Never'}</Fact>
        <Fact label="Time and attendance">{zone.timeAndAttendance ? 'Marked' : 'Not marked'}</Fact>
        <Fact label="Unconfirmed">
          {zone.unconfirmedCount === 0
            ? 'None'
            : `${countOf(zone.unconfirmedCount, 'person', 'people')}, reset or forgiven without reading out`}
        </Fact>
      </Facts>
    </Section>
  )
}
